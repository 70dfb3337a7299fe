import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { bestGuesses, prepareSolver } from '../../app/wordle/solve';
import { groupBy, maxBy } from '../../collections';
import { poolFor, resultOf } from '../../games/wordle/clues';
import { cardsAt, isProvenTree, teaches, type WordleCourse } from '../../games/wordle/course';
import { specOf } from '../../games/wordle/course-id';
import { hardModeFlaw } from '../../games/wordle/hard-mode';
import { flawOfSpelling, splitWords } from '../../games/wordle/lists';
import { answersLeft, isWin, type Row, rowKey, score } from '../../games/wordle/score';
import { nodeAt, nodesUnder } from '../../games/wordle/tree';
import { isProvenBest } from '../../games/wordle/verdict';
import { plural } from '../../text';
import { wordleText } from '../../wording/wordle/course';
import {
  describeDeadEnd,
  describeFlaw,
  describeUnlisted,
  describeWidening,
} from '../../wording/wordle/flaws';
import { COLOUR_NAMES } from '../../wording/wordle/rows';
import { Form, Problem, TextField } from '../components/forms/Fields';
import { useSettled, useTask } from '../components/hooks';
import { Icon } from '../components/page/Icon';
import { Menu, MenuItem } from '../components/page/Menu';
import { Page } from '../components/page/Page';
import { Words } from '../components/page/Words';
import { Await } from '../components/tasks/Await';
import { DrillButton } from '../screens/round/DrillButton';
import { href, replace } from '../shell/router';
import { Legend, tileClass } from '../word-games/Tiles';
import { describeValue } from './Explanation';
import { exploreLink, reviewLink } from './guesses';

/** Colours are set in a quick run of taps, and only the last is worth a search. */
const TAPPING_MS = 250;

interface Props {
  course: WordleCourse;
  rows: Row[];
}

interface NextProps extends Props {
  answers: string[];
  onAdd: (word: string) => void;
}

function RowEditor({
  rows,
  onChange,
}: {
  rows: Row[];
  onChange: (rows: Row[]) => void;
}): JSX.Element {
  const cycle = (index: number, place: number): void => {
    const { word, colours } = rows[index]!;
    const next = `${colours.slice(0, place)}${(Number(colours[place]) + 1) % 3}${colours.slice(place + 1)}`;
    onChange(rows.map((row, at) => (at === index ? { word, colours: next } : row)));
  };
  return (
    <div class="tile-rows">
      {rows.map(({ word, colours }, index) => (
        <div class="tile-row" role="group" aria-label={`Row ${index + 1}: ${word}`}>
          {[...word].map((letter, place) => (
            <button
              class={tileClass(colours[place])}
              data-repeats
              aria-label={`${letter}, ${COLOUR_NAMES[colours[place]!]}`}
              onClick={() => cycle(index, place)}
            >
              {letter}
            </button>
          ))}
          <button
            class="icon-button"
            aria-label={`Remove row ${index + 1}`}
            onClick={() => onChange(rows.filter((_, at) => at !== index))}
          >
            <Icon name="cross" />
          </button>
        </div>
      ))}
    </div>
  );
}

function BestGuesses({ course, rows, answers, onAdd }: NextProps): JSX.Element {
  const task = useTask((job) => bestGuesses(course, rows, answers, job), []);
  return (
    <Await task={task}>
      {(values) => (
        <>
          <Menu>
            {values.map((value) => (
              <MenuItem
                title={value.word}
                note={`${describeValue(value, answers.length, rows.length)}${answers.includes(value.word) ? ' · could be the answer' : ''}`}
                to={() => onAdd(value.word)}
              />
            ))}
          </Menu>
          <p class="muted">
            The figures are for the average whole game.{' '}
            {isProvenBest(values[0]!)
              ? 'The first is proven best.'
              : 'These are estimates: a proof would take too long.'}
          </p>
        </>
      )}
    </Await>
  );
}

function AnotherWord({ course, rows, onAdd }: Omit<NextProps, 'answers'>): JSX.Element {
  const text = useSignal('');
  const add = (): string | undefined => {
    const word = splitWords(text.value).join(' ');
    const flaw =
      word === ''
        ? 'Type a word first.'
        : describeFlaw(
            flawOfSpelling(word) ?? (course.hard ? hardModeFlaw(rows, word) : undefined),
          );
    if (flaw) return flaw;
    text.value = '';
    onAdd(word);
  };
  return (
    <Form action="Add the row" plain onSubmit={add}>
      <TextField label="Any word" value={text.value} onInput={(value) => (text.value = value)} />
    </Form>
  );
}

export function AnyRows({
  course,
  rows,
  onEdit,
}: Props & { onEdit: (rows: Row[]) => void }): JSX.Element {
  const { lists, root } = course;
  const key = rows.map(rowKey).join();
  const { flaw, answers, widened } = useMemo(() => {
    const { words, widened } = poolFor(lists, rows);
    const answers = answersLeft(words, rows);
    return {
      flaw: describeDeadEnd(rows, answers),
      answers,
      widened,
    };
  }, [key, lists]);
  const settled = useSettled(key, TAPPING_MS);
  useEffect(() => prepareSolver(course), []);
  // A course's words are for its own mode only.
  const node = specOf(course.id).hard === course.hard ? nodeAt(root, rows) : undefined;
  const open = !flaw && resultOf(rows) === null;
  const show = (next: Row[]): void => {
    onEdit(next);
    replace(exploreLink(course, next));
  };
  // A new row starts with its commonest colours, so it is never a contradiction.
  const onAdd = (word: string): void => {
    const [colours] = maxBy(
      groupBy(answers, (answer) => score(word, answer)),
      ([, group]) => group.length,
    )!;
    show([...rows, { word, colours }]);
  };

  return (
    <Page
      wide
      title="Explore"
      subtitle={course.hard ? 'In hard mode' : specOf(course.id).hard && 'In normal mode'}
      action={<a href={href('courses')}>{wordleText(course).name}</a>}
    >
      <div class="column">
        {rows.length > 0 && (
          <section class="panel">
            <p class="muted">Tap a letter to change its colour.</p>
            <RowEditor rows={rows} onChange={show} />
            <Legend />
          </section>
        )}
        <div class="column" aria-live="polite">
          {flaw ? (
            <Problem>{flaw}</Problem>
          ) : (
            <h2>
              {resultOf(rows) === 'won'
                ? `Won in ${plural(rows.length, 'guess', 'guesses')}`
                : `${plural(answers.length, 'answer')} left`}
            </h2>
          )}
          {!flaw && widened && (
            <p class="muted">{describeWidening(lists, rows.find(isWin)?.word)}</p>
          )}
          {rows
            .map(({ word }) => describeUnlisted(lists, word))
            .map((note) => note && <p class="muted">{note}</p>)}
          {node && (
            <button class="button primary" onClick={() => onAdd(node.word)}>
              {teaches(course, node)
                ? 'The course'
                : isProvenTree(course)
                  ? 'The best tree'
                  : 'Its tree'}{' '}
              plays {node.word}
              <Icon name="next" />
            </button>
          )}
        </div>
        {!flaw && rows.length > 0 && <Words key={key} words={answers} limit={11} />}
        {open && <AnotherWord course={course} rows={rows} onAdd={onAdd} />}
      </div>
      <div class="column">
        {open && rows.length > 0 && (
          <>
            <h2>Best next guesses</h2>
            {settled && (
              <BestGuesses
                key={`${course.id} ${course.hard} ${key}`}
                course={course}
                rows={rows}
                answers={answers}
                onAdd={onAdd}
              />
            )}
          </>
        )}
        {node && rows.length > 0 && (
          <DrillButton cards={cardsAt(course, nodesUnder(node))}>Drill this branch</DrillButton>
        )}
        <Menu>
          {!flaw && rows.length > 0 && (
            <MenuItem title="Review these guesses" to={reviewLink(course, rows)} />
          )}
          <MenuItem
            title="Every second guess"
            note={`The ${root.children.length} colourings of ${root.word}.`}
            to={href('explore', 'unit', '1')}
          />
        </Menu>
      </div>
    </Page>
  );
}
