import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { ask } from '../../../app/hangman/solve';
import { groupBy } from '../../../collections';
import type { Bounds } from '../../../games/effort';
import type { HangmanCourse } from '../../../games/hangman/course/course';
import { courseNodeAt, isTaught } from '../../../games/hangman/play/review';
import { queryOfRules } from '../../../games/hangman/rules/link-rules';
import {
  parsePosition,
  type PositionFlaw,
  typedPattern,
} from '../../../games/hangman/rules/parse-position';
import { fitsAt } from '../../../games/hangman/rules/phrase';
import { countFits } from '../../../games/hangman/rules/phrase-answers';
import {
  hasBlank,
  mistakesOf,
  positionKey,
  repliesTo,
} from '../../../games/hangman/rules/position';
import {
  type Analysis,
  type Question,
  rankLetters,
  spareMistakes,
  standingOf,
} from '../../../games/hangman/solver/analysis';
import { isFault } from '../../../games/hangman/solver/verdict';
import { formatNumber, joinList, plural } from '../../../text';
import { describePositionFlaw } from '../../../wording/hangman/flaws';
import { describeFits, formatBounds, formatChance } from '../../../wording/hangman/solving';
import { percent } from '../../../wording/phrasing';
import { CopyLink } from '../../components/forms/CopyLink';
import { Problem, TextField } from '../../components/forms/Fields';
import { useTask } from '../../components/hooks';
import { Facts } from '../../components/page/Facts';
import { Icon } from '../../components/page/Icon';
import { Page } from '../../components/page/Page';
import { Toned } from '../../components/page/Toned';
import { Words } from '../../components/page/Words';
import { Await } from '../../components/tasks/Await';
import { href, replace } from '../../shell/router';
import { Letter, Place } from '../parts/Board';
import { Explanation, headlineOf, ShapeNote, Slots, toneOf } from '../parts/Explanation';
import { positionLink } from '../parts/position-link';
import { WiderSet } from '../parts/WiderSet';
import '../../components/page/chips.css';
import '../parts/tree.css';
import './any-position.css';

interface Props {
  course: HangmanCourse;
  question: Question;
}

function LetterDetail({ course, question, letter }: Props & { letter: string }): JSX.Element {
  const taught = isTaught(course, question.position, letter);
  const task = useTask(
    (job) => ask('judge', { ...question, letter, taught, shape: course.list.shape }, job),
    [letter],
  );
  return (
    <div class="column" aria-live="polite">
      <Await task={task}>
        {(verdict) => (
          <>
            <h3>
              <Toned tone={toneOf(verdict)}>{headlineOf(verdict)}</Toned>
            </h3>
            <ShapeNote flaw={verdict.shapeFlaw} />
            {isFault(verdict) && <Explanation verdict={verdict} fits={question} />}
          </>
        )}
      </Await>
      <div class="replies">
        {/* A phrase has too many replies to list. */}
        {repliesTo(question.position, letter, question.slots ? [] : question.words).map(
          ({ position, words }) => (
            <a class="reply" href={positionLink(course, position)}>
              <Place position={position} />
              <span class="muted">
                {words.length === 1 ? words[0] : plural(words.length, 'word')}
              </span>
              <Icon name="next" />
            </a>
          ),
        )}
      </div>
    </div>
  );
}

function Letters({ course, question, analysis }: Props & { analysis: Analysis }): JSX.Element {
  const chosen = useSignal<string | null>(null);
  const { worstCase, letters, winChance, chances, best, bestProven } = analysis;
  const made = mistakesOf(question.position);
  const spare = spareMistakes(question);
  const inAll = ({ lower, upper }: Bounds): string =>
    formatBounds({ lower: made + lower, upper: made + upper });
  const judged = (bounds: Bounds): string => {
    const standing = standingOf(bounds, worstCase, spare);
    return standing === 'estimate' ? ' (estimate)' : standing ? `: ${standing}` : '';
  };
  const groupOf = (letter: string): string => {
    const chance = chances?.[letter];
    if (!chance) return `Worst case ${inAll(letters[letter]!)}${judged(letters[letter]!)}`;
    if (chance.sampled) return `Wins ${formatChance(chance)}`;
    const count = countFits(question);
    const won = `${formatNumber(Math.round(chance.share * count))} of ${formatNumber(count)}`;
    return `Wins ${chance.exact ? '' : 'at least '}${won}`;
  };
  const expected = courseNodeAt(course, question.position)?.letter;
  return (
    <>
      <Facts
        large
        rows={[
          ['worst case, in all', inAll(worstCase)],
          [
            `win chance${winChance.exact ? '' : winChance.sampled ? ', roughly' : ', at least'}`,
            percent(winChance.share),
          ],
        ]}
      />
      <section class="panel">
        <p class="rule">
          <Letter>{best[0]!}</Letter>
          <span>
            {bestProven
              ? `${joinList(best)} ${best.length > 1 ? 'are' : 'is'} best.`
              : `Nothing better than ${joinList(best, 'or')} was found in time.`}
          </span>
        </p>
        {expected && (
          <p class="rule">
            <Letter>{expected}</Letter> is your course's letter.
          </p>
        )}
        {[...groupBy(rankLetters(analysis), groupOf)].map(([title, group]) => (
          <>
            <h2>{title}</h2>
            <div class="chips">
              {group.map((letter) => (
                <button
                  aria-pressed={chosen.value === letter}
                  onClick={() => (chosen.value = letter)}
                >
                  {letter}
                </button>
              ))}
            </div>
          </>
        ))}
        {chosen.value ? (
          <LetterDetail course={course} question={question} letter={chosen.value} />
        ) : (
          <p class="muted">Tap a letter for its verdict.</p>
        )}
      </section>
    </>
  );
}

function Solved({ course, question }: Props): JSX.Element {
  const { position, words, slots, lives } = question;
  const over =
    mistakesOf(position) >= lives
      ? 'This game is lost: no life is left.'
      : !hasBlank(position) && 'This game is won: no blank is left.';
  const task = useTask(
    async (job) => (over ? null : ask('analyse', { ...question, alphabet: course.alphabet }, job)),
    [],
  );
  const fitting = (
    <section class="panel">
      <h2>{describeFits(question)}</h2>
      {slots ? <Slots slots={slots} limit={24} /> : <Words words={words} limit={70} />}
    </section>
  );
  return (
    <Await task={task} below={fitting}>
      {(analysis) =>
        analysis ? (
          <Letters course={course} question={question} analysis={analysis} />
        ) : (
          <p class="panel">{over}</p>
        )
      }
    </Await>
  );
}

function readQuestion(
  { list, lives }: HangmanCourse,
  pattern: string,
  missed: string,
): Question | PositionFlaw {
  const position = parsePosition(pattern, missed, list.words);
  return 'flaw' in position ? position : { position, ...fitsAt(list.words, position), lives };
}

const NO_WORD_FITS: PositionFlaw['flaw'][] = ['no-such-length', 'all-missed', 'no-such-pattern'];

export function AnyPosition({
  course,
  pattern,
  missed,
  ownRules,
  children,
}: {
  course: HangmanCourse;
  pattern: string;
  missed: string;
  ownRules: boolean;
  children: ComponentChildren;
}): JSX.Element {
  const typed = useSignal({ pattern, missed });
  const question = useMemo(
    () => readQuestion(course, typed.value.pattern, typed.value.missed),
    [course, typed.value],
  );
  const key =
    'flaw' in question
      ? null
      : positionKey({ ...question.position, pattern: typedPattern(question.position) });
  // The URL follows the fields, and the fields follow a link or the back button.
  useLayoutEffect(() => {
    if (key !== positionKey({ pattern, missed })) typed.value = { pattern, missed };
  }, [pattern, missed]);
  const edit = (change: Partial<typeof typed.value>): void => {
    typed.value = { ...typed.value, ...change };
    const next = readQuestion(course, typed.value.pattern, typed.value.missed);
    if ('position' in next) replace(positionLink(course, next.position));
  };
  return (
    <Page title="Any position" back={href('explore')} action={<CopyLink />}>
      {children}
      <div class="panel position-fields">
        <TextField
          label="Pattern"
          value={typed.value.pattern}
          placeholder="_a__"
          help="A dot or _ for each blank, and a space between words."
          onInput={(value) => edit({ pattern: value })}
        />
        <TextField
          label="Missed letters"
          value={typed.value.missed}
          onInput={(value) => edit({ missed: value })}
        />
        {'flaw' in question && typed.value.pattern !== '' && (
          <Problem>{describePositionFlaw(question)}</Problem>
        )}
        {'flaw' in question && NO_WORD_FITS.includes(question.flaw) && ownRules && (
          <WiderSet
            course={course}
            onWiden={(rules) => replace(positionLink({ ...course, rules }, typed.value))}
            fits={(words) =>
              words.filter(
                (word) =>
                  !('flaw' in parsePosition(typed.value.pattern, typed.value.missed, [word])),
              )
            }
          />
        )}
      </div>
      {'position' in question && (
        <Solved key={`${key} ${queryOfRules(course.rules)}`} course={course} question={question} />
      )}
    </Page>
  );
}
