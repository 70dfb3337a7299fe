import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { chooseCourse, requestFor, setRules } from '../../../app/deck/choice';
import { courseTask } from '../../../app/deck/open-course';
import { loadList } from '../../../app/hangman/course';
import { range } from '../../../collections';
import { type HangmanCourse, TOKI_PONA_DECK } from '../../../games/hangman/course/course';
import { addWord, removeWord } from '../../../games/hangman/rules/edit-rules';
import {
  applyRules,
  type HouseRules as Rules,
  isStandard,
  MAX_LIVES,
  STANDARD_RULES,
} from '../../../games/hangman/rules/house-rules';
import type { WordList } from '../../../games/hangman/rules/word-list';
import {
  changedByHand,
  withWordSet,
  WORD_SETS,
  wordSetOf,
} from '../../../games/hangman/rules/word-sets';
import { sureWinExists, WORDS_ONLY } from '../../../games/hangman/strategies/strategy';
import { plural } from '../../../text';
import { hangmanText } from '../../../wording/hangman/course';
import { describeRuleFlaw } from '../../../wording/hangman/flaws';
import { describeGame, describePromise } from '../../../wording/hangman/promises';
import { describeWordSet, WORD_SET_NAMES } from '../../../wording/hangman/word-sets';
import { Confirm } from '../../components/forms/Confirm';
import { Problem, Select, TextField } from '../../components/forms/Fields';
import { useTask } from '../../components/hooks';
import { Icon } from '../../components/page/Icon';
import { Page } from '../../components/page/Page';
import { Toned } from '../../components/page/Toned';
import { Await } from '../../components/tasks/Await';
import { href } from '../../shell/router';
import './house-rules.css';
import '../../components/page/chips.css';

interface EditorProps {
  list: WordList;
  rules: Rules;
  onChange: (rules: Rules) => void;
}

function Outcome({ course }: { course: HangmanCourse }): JSX.Element {
  const { strategy, deck } = course;
  const { name, warning } = hangmanText(course);
  if (course.id === WORDS_ONLY)
    return (
      <p class="panel">
        Words only has no strategy, so these rules change only its words and games.
      </p>
    );
  const broken = course.id === 'classic' && warning;
  return (
    <div class="panel">
      <p>
        <Toned tone={sureWinExists(strategy) ? 'right' : 'caution'}>{describeGame(strategy)}</Toned>
      </p>
      {course.standsInFor && <p>{warning}</p>}
      <p>
        {broken ||
          `${name}: ${describePromise(strategy).replace(/^./, (first) => first.toLowerCase())}.`}
      </p>
      {broken && (
        <button class="button primary" onClick={() => void chooseCourse(deck, 'optimal')}>
          Switch to Optimal
        </button>
      )}
    </div>
  );
}

function WordSets({ rules, onChange }: EditorProps): JSX.Element {
  return (
    <Select
      label="Word set"
      value={wordSetOf(rules).id}
      options={WORD_SETS.map(({ id }) => id)}
      format={(id) => WORD_SET_NAMES[id]}
      help={WORD_SETS.map((set) => (
        <span class="word-set">
          <b>{WORD_SET_NAMES[set.id]}.</b> {describeWordSet(set)}
        </span>
      ))}
      onChange={(id) =>
        onChange(
          withWordSet(
            rules,
            WORD_SETS.find((set) => set.id === id)!,
          ),
        )
      }
    />
  );
}

function BackToStandard({
  deck,
  rules,
  onChange,
}: Omit<EditorProps, 'list'> & { deck: string }): JSX.Element {
  const label = 'Back to the standard rules';
  const reset = (): void => onChange(STANDARD_RULES);
  const byHand =
    deck === TOKI_PONA_DECK ? changedByHand(rules) : [...rules.added, ...rules.removed];
  return byHand.length > 0 ? (
    <Confirm
      label={label}
      question="Forget your own changes?"
      action="Forget them"
      onConfirm={reset}
    >
      You added or removed {plural(byHand.length, 'word')} by hand.
    </Confirm>
  ) : (
    <button class="button" onClick={reset}>
      {label}
    </button>
  );
}

function SingleWords({ list, rules, onChange }: EditorProps): JSX.Element {
  const text = useSignal('');
  const problem = useSignal('');
  const apply = (edit: typeof addWord, word = text.value): void => {
    const edited = edit(rules, list, word);
    if ('flaw' in edited) return void (problem.value = describeRuleFlaw(edited));
    onChange(edited);
    text.value = problem.value = '';
  };
  const changes = (
    title: string,
    words: string[],
    verb: string,
    undo: typeof addWord,
  ): JSX.Element | false =>
    words.length > 0 && (
      <>
        <h3>{title}</h3>
        <div class="chips">
          {words.map((word) => (
            <button type="button" aria-label={`${verb} ${word}`} onClick={() => apply(undo, word)}>
              {word} <Icon name="cross" />
            </button>
          ))}
        </div>
      </>
    );
  return (
    <form
      class="panel"
      onSubmit={(event) => {
        event.preventDefault();
        apply(addWord);
      }}
    >
      <h2>{plural(applyRules(list, rules).words.length, 'word')}</h2>
      <TextField
        label="Word"
        value={text.value}
        onInput={(value) => ((text.value = value), (problem.value = ''))}
      />
      {problem.value && <Problem>{problem}</Problem>}
      <div class="buttons">
        <button class="button">Add</button>
        <button type="button" class="button" onClick={() => apply(removeWord)}>
          Remove
        </button>
      </div>
      {changes('Added', rules.added, 'Take out', removeWord)}
      {changes('Removed', rules.removed, 'Put back', addWord)}
    </form>
  );
}

export function HouseRules({ deck }: { deck: string }): JSX.Element {
  const rules = requestFor(deck).rules;
  const onChange = (next: Rules): void => void setRules(deck, next);
  const list = useTask(() => loadList(deck), [deck]);
  const solving = courseTask.value;
  return (
    <Page
      title="House rules"
      back={href('courses')}
      subtitle="Unchanged cards keep their progress."
    >
      <div class="outcome" aria-live="polite">
        {solving && (
          <Await task={solving}>{(course) => <Outcome course={course as HangmanCourse} />}</Await>
        )}
      </div>
      <Await
        task={list}
        below={
          !isStandard(rules) && <BackToStandard deck={deck} rules={rules} onChange={onChange} />
        }
      >
        {(words) => (
          <>
            <div class="panel">
              <Select
                label="Lives"
                value={rules.lives}
                options={range(MAX_LIVES).map((index) => index + 1)}
                help={`The guesser loses on mistake number ${rules.lives}.`}
                onChange={(lives) => onChange({ ...rules, lives })}
              />
              {deck === TOKI_PONA_DECK && (
                <WordSets list={words} rules={rules} onChange={onChange} />
              )}
            </div>
            <SingleWords list={words} rules={rules} onChange={onChange} />
          </>
        )}
      </Await>
    </Page>
  );
}
