import type { JSX } from 'preact';
import { studyOf } from '../../../app/deck/study';
import { cardIn, type Mistake } from '../../../course';
import { parseCardId } from '../../../games/hangman/course/card-ids';
import { chainAt } from '../../../games/hangman/course/chains';
import type { HangmanCourse } from '../../../games/hangman/course/course';
import { flawOfFill } from '../../../games/hangman/course/fill';
import {
  chainCards,
  type HangmanCard,
  mixedUpWith,
  sideBySide,
} from '../../../games/hangman/course/habits';
import { fitsAt } from '../../../games/hangman/rules/phrase';
import { flawOfShape } from '../../../games/hangman/rules/shape-flaw';
import { joinList } from '../../../text';
import { alike } from '../../../training/history/mistakes';
import { scheduledCards } from '../../../training/schedule/reviews';
import { COURSE_NAMES } from '../../../wording/hangman/course-names';
import { describeFillFlaw } from '../../../wording/hangman/flaws';
import { countTimes } from '../../../wording/phrasing';
import { CardName } from '../../components/page/CardName';
import { Words } from '../../components/page/Words';
import type { HabitProps } from '../../game';
import { DrillButton } from '../../screens/round/DrillButton';
import { FoundWord } from '../cards/WordCard';
import { Place } from '../parts/Board';
import { Chain } from '../parts/Chain';
import { ShapeNote } from '../parts/Explanation';
import '../cards/cards.css';
import '../cards/word-card.css';

type Props = HabitProps<HangmanCourse>;

interface Case {
  view: JSX.Element;
  drill: (HangmanCard | undefined)[];
}

/** A page shows the commonest cases, and its drill asks those. */
const MAX_CASES = 12;

function Cases({
  course,
  mistakes,
  by,
  action,
  caseOf,
}: Pick<Props, 'course' | 'mistakes'> & {
  by: (mistake: Mistake) => string | undefined;
  action: string;
  caseOf: (first: Mistake, group: Mistake[]) => Case;
}): JSX.Element {
  const groups = alike(mistakes, by);
  const cases = groups.slice(0, MAX_CASES).map(([, group]) => caseOf(group[0]!, group));
  const ids = new Set(cases.flatMap(({ drill }) => drill.flatMap((card) => card?.id ?? [])));
  return (
    <>
      <DrillButton cards={[...ids].flatMap((id) => cardIn(course, id) ?? [])}>{action}</DrillButton>
      {cases.map(({ view }) => (
        <section class="panel">{view}</section>
      ))}
      {groups.length > MAX_CASES && (
        <p class="muted">
          These are the {MAX_CASES} commonest of {groups.length}.
        </p>
      )}
    </>
  );
}

function times({ length }: readonly Mistake[]): string {
  return countTimes(length);
}

/** As in "o 3 times and u once". */
function countGuesses(mistakes: readonly Mistake[]): string {
  return joinList(
    alike(mistakes, ({ guess }) => guess).map(([guess, group]) => `${guess} ${times(group)}`),
  );
}

function ChainAt({
  course,
  card: {
    prompt: { node },
  },
}: {
  course: HangmanCourse;
  card: HangmanCard;
}): JSX.Element {
  return (
    <li>
      <Place position={node.position} />
      <Chain letters={chainAt(course, node)} next={node.letter!} />
    </li>
  );
}

export function CannotStand({ course, mistakes }: Props): JSX.Element {
  const caseOf = ({ card: id, guess = '' }: Mistake, group: Mistake[]): Case => ({
    view: (
      <>
        <CardName course={course} card={id} />
        <p>
          You guessed {countGuesses(group)}.{' '}
          <ShapeNote flaw={flawOfShape(course.list.shape, parseCardId(id).position, guess)} />
        </p>
      </>
    ),
    drill: [cardIn(course, id)],
  });
  return (
    <Cases
      course={course}
      mistakes={mistakes}
      by={({ card, guess }) => `${card} ${guess}`}
      action="Drill these positions"
      caseOf={caseOf}
    />
  );
}

export function DeadLetters({ course, mistakes }: Props): JSX.Element {
  const caseOf = ({ card: id }: Mistake, group: Mistake[]): Case => {
    const { kind, position } = parseCardId(id);
    const { words } = fitsAt(course.list.words, position);
    const view = (
      <>
        <CardName course={course} card={id} />
        <p>
          You guessed {countGuesses(group)}.{' '}
          {kind === 'finish'
            ? 'By then, no word that fitted had it.'
            : `${words.length === 1 ? 'Only this word fits' : 'These words fit'}:`}
        </p>
        {kind !== 'finish' && <Words words={words} limit={12} />}
      </>
    );
    return { view, drill: [cardIn(course, id)] };
  };
  return (
    <Cases
      course={course}
      mistakes={mistakes}
      by={({ card }) => card}
      action="Drill these positions"
      caseOf={caseOf}
    />
  );
}

export function MixUps({ course, mistakes, courseOf }: Props): JSX.Element {
  const { states } = studyOf(course);
  const caseOf = (mistake: Mistake, group: Mistake[]): Case => {
    const [{ guess }, madeIn] = [mistake, courseOf(mistake)];
    const card = cardIn(madeIn, mistake.card)!;
    const other = mixedUpWith(madeIn, card, guess).find((met) => states.has(met.id))!;
    const view = (
      <>
        <ul class="chains">
          {[card, other].map((each) => (
            <ChainAt course={madeIn} card={each} />
          ))}
        </ul>
        <p>
          At the first position you guessed <b>{guess}</b> {times(group)}, where{' '}
          {COURSE_NAMES[madeIn.strategy.id]} plays <b>{card.answer}</b>. It plays {guess} at the
          second.
        </p>
      </>
    );
    return { view, drill: sideBySide(madeIn, card, other) };
  };
  return (
    <Cases
      course={course}
      mistakes={mistakes}
      by={({ card, guess }) => `${card} ${guess}`}
      action="Drill them side by side"
      caseOf={caseOf}
    />
  );
}

export function Skips(props: Props): JSX.Element {
  return <OffChain {...props} right="comes first" />;
}

export function Departures(props: Props): JSX.Element {
  return <OffChain {...props} right="is your course’s letter" />;
}

function OffChain({ course, mistakes, courseOf, right }: Props & { right: string }): JSX.Element {
  const caseOf = (mistake: Mistake, group: Mistake[]): Case => {
    const madeIn = courseOf(mistake);
    const card = cardIn(madeIn, mistake.card)!;
    const view = (
      <>
        <ul class="chains">
          <ChainAt course={madeIn} card={card} />
        </ul>
        <p>
          You guessed {countGuesses(group)}, but <b>{card.answer}</b> {right}.
        </p>
      </>
    );
    return { view, drill: chainCards(madeIn, card) };
  };
  return (
    <Cases
      course={course}
      mistakes={mistakes}
      by={({ card }) => card}
      action="Drill each chain from its start"
      caseOf={caseOf}
    />
  );
}

export function ForgottenWords({ course, mistakes }: Props): JSX.Element {
  const cards = scheduledCards(studyOf(course)) as HangmanCard[];
  const wordOf = ({ wanted = '' }: Mistake): string => course.respelled?.get(wanted) ?? wanted;
  const caseOf = (mistake: Mistake, group: Mistake[]): Case => ({
    view: (
      <>
        <ul>
          <FoundWord list={course.list} word={wordOf(mistake)} />
        </ul>
        <p>It did not come to you {times(group)}.</p>
      </>
    ),
    drill: cards.filter(({ asks }) => asks?.includes(wordOf(mistake))),
  });
  return (
    <Cases
      course={course}
      mistakes={mistakes}
      by={wordOf}
      action="Drill these words"
      caseOf={caseOf}
    />
  );
}

export function Misfits({ course, mistakes }: Props): JSX.Element {
  const caseOf = ({ card: id }: Mistake, group: Mistake[]): Case => {
    const card = cardIn(course, id);
    const { position, words } = card?.prompt.node ?? {
      ...parseCardId(id),
      words: parseCardId(id).answers,
    };
    const view = (
      <>
        <Place position={position} />
        {alike(group, ({ guess }) => guess).map(([guess = '', same]) => {
          const flaw = flawOfFill(guess, position, course.list.words);
          return (
            <p>
              You gave <b>{guess}</b> {times(same)}. {flaw && describeFillFlaw(guess, flaw)}
            </p>
          );
        })}
        <p class="muted">What does fit:</p>
        <Words words={words} />
      </>
    );
    return { view, drill: [card] };
  };
  return (
    <Cases
      course={course}
      mistakes={mistakes}
      by={({ card }) => card}
      action="Drill these endings"
      caseOf={caseOf}
    />
  );
}
