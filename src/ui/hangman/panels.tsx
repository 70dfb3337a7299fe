import type { JSX } from 'preact';
import { today } from '../../app/clock';
import { chooseCourse, requestFor } from '../../app/deck/choice';
import { dayOf } from '../../app/deck/graduation';
import { plan, studyOf } from '../../app/deck/study';
import { loadCourse } from '../../app/hangman/course';
import { openFinal } from '../../app/hangman/games';
import { openPuzzlePlay } from '../../app/hangman/puzzle';
import { setting } from '../../app/store/settings';
import { type HangmanCourse, TOKI_PONA_DECK } from '../../games/hangman/course/course';
import { FINAL_GAMES } from '../../games/hangman/play/final';
import { resultOf } from '../../games/hangman/play/game';
import { sureWinExists } from '../../games/hangman/strategies/strategy';
import { plural } from '../../text';
import { leftToKnow } from '../../training/schedule/left';
import { describeLeft } from '../../wording/graduation';
import { describePromise } from '../../wording/hangman/promises';
import { describeAgreement } from '../../wording/hangman/rules';
import { onDay } from '../components/dates';
import { useTask } from '../components/hooks';
import { Menu, MenuItem } from '../components/page/Menu';
import { href } from '../shell/router';
import { cardText } from './cards/kinds';

interface Props {
  course: HangmanCourse;
}

export function FinalItem({ course }: Props): JSX.Element | null {
  const state = useTask(() => openFinal(course), [course]).state.value;
  if (!sureWinExists(course.strategy)) return null;
  const final = state.status === 'done' && state.value.isHalfPlayed() && state.value.game.value;
  const won = final && final.games.filter((game) => resultOf(game) === 'won').length;
  const note = final
    ? `Resume: ${won} of ${FINAL_GAMES} games won`
    : 'Ten games against the cheater.';
  return <MenuItem title="The final" note={note} to={href('play', 'final')} />;
}

export function whatIsLeft(course: HangmanCourse): string {
  return describeLeft(
    leftToKnow(studyOf(course)),
    dayOf('final', course.deck) !== undefined,
    cardText(course),
  );
}

/** A graduate's next step: the positions in which Optimal differs. */
function OptimalItem({ course: { deck } }: Props): JSX.Element | null {
  const task = useTask(
    (job) => loadCourse({ ...requestFor(deck), course: 'optimal', ifQuick: true }, job),
    [deck],
  );
  const state = task.state.value;
  const optimal = state.status === 'done' && state.value;
  const { length } = optimal ? leftToKnow(studyOf(optimal)).positions : [];
  if (!optimal || length === 0) return null;
  return (
    <MenuItem
      title="Next: switch to Optimal"
      note={`${describePromise(optimal.strategy)}, with ${plural(length, 'more position')} to learn.`}
      to={() => void chooseCourse(deck, 'optimal')}
    />
  );
}

export function PuzzleItem(): JSX.Element {
  const state = useTask(() => openPuzzlePlay(today.value), [today.value]).state.value;
  const tried = state.status === 'done' && state.value.content.value?.guess;
  return (
    <MenuItem
      title="Today's puzzle"
      note={tried ? 'Done. Tomorrow has a new one.' : 'One letter saves the game.'}
      to={href('puzzle')}
    />
  );
}

export function TodayPanel({ course }: Props): JSX.Element {
  const [graduated, passed] = [dayOf('graduated', course.deck), dayOf('final', course.deck)];
  const final = useTask(() => openFinal(course), [course]).state.value;
  const begun = final.status === 'done' && final.value.isHalfPlayed();
  const nearlyDone = passed !== undefined || plan.value?.daysOfNewCards === 0;
  const items = [
    course.deck === TOKI_PONA_DECK && <PuzzleItem />,
    begun && <FinalItem course={course} />,
    !begun && graduated === undefined && nearlyDone && sureWinExists(course.strategy) && (
      <MenuItem
        title={passed === undefined ? 'Take the final' : 'The final is passed'}
        note={whatIsLeft(course)}
        to={href('play', 'final')}
      />
    ),
    graduated !== undefined && course.id !== 'optimal' && <OptimalItem course={course} />,
    graduated !== undefined && (
      <MenuItem
        title={`Graduated ${onDay(graduated, today.value)}`}
        note="Now challenge a friend."
        to={href('play', 'graduation')}
      />
    ),
  ].filter(Boolean);
  return (
    <>
      {items.length > 0 && <Menu>{items}</Menu>}
      {setting('knowWords') && (
        <p class="outlook">Your words are taken on trust: only the positions are tested.</p>
      )}
    </>
  );
}

export function PickItem(): JSX.Element {
  return (
    <MenuItem
      title="Your turn to pick"
      note="The words that cost an ordinary guesser the most."
      to={href('play', 'pick')}
    />
  );
}

export function MatchPanel({ course }: Props): JSX.Element {
  return (
    <Menu>
      <MenuItem
        title="See the words"
        note={describeAgreement(course)}
        to={href('progress', 'words')}
      />
      <PickItem />
    </Menu>
  );
}
