import type { JSX } from 'preact';
import { today } from '../../app/clock';
import { dayOf, isGraduating } from '../../app/deck/graduation';
import { plan, studyOf } from '../../app/deck/study';
import { openPuzzlePlay } from '../../app/hangman/puzzle';
import { openSeries } from '../../app/hangman/series';
import { TOKI_PONA_DECK, type HangmanCourse } from '../../games/hangman/course/course';
import { countWins, FINAL_GAMES } from '../../games/hangman/play/series';
import { sureWinExists } from '../../games/hangman/strategies/strategy';
import { neverKnown } from '../../training/schedule/left';
import { matchOf } from '../../training/schedule/match/match-phase';
import { describeLeft } from '../../wording/graduation';
import { useTask } from '../components/hooks';
import { MenuItem } from '../components/page/Menu';
import { Shortcut } from '../components/page/Shortcut';
import { OnArrival } from '../shell/OnArrival';
import { go, href } from '../shell/router';
import { cardText } from './cards/kinds';
import { NextStep } from './NextStep';

interface Props {
  course: HangmanCourse;
}

/** Undefined unless a final is half-played. */
function useFinalNote(course: HangmanCourse): string | undefined {
  const state = useTask(() => openSeries(course, 'final'), [course]).state.value;
  const final = state.status === 'done' && state.value.isHalfPlayed() && state.value.game.value;
  return final ? `Resume: ${countWins(final)} of ${FINAL_GAMES} games won` : undefined;
}

export function FinalItem({ course }: Props): JSX.Element | null {
  const note = useFinalNote(course);
  if (!sureWinExists(course.strategy)) return null;
  return <MenuItem title="The final" note={note} to={href('play', 'final')} />;
}

export function whatIsLeft(course: HangmanCourse): string {
  return describeLeft(
    neverKnown(studyOf(course)),
    dayOf('final', course.deck) !== undefined,
    cardText(course),
  );
}

function PuzzleShortcut(): JSX.Element {
  const state = useTask(() => openPuzzlePlay(today.value), [today.value]).state.value;
  const tried = state.status === 'done' && state.value.content.value?.guess;
  return (
    <Shortcut
      icon="puzzle"
      title="Puzzle"
      note={tried ? 'done today' : 'not tried yet'}
      to={href('puzzle')}
    />
  );
}

function FinalShortcut({ course }: Props): JSX.Element | null {
  const [graduated, passed] = [dayOf('graduated', course.deck), dayOf('final', course.deck)];
  const resume = useFinalNote(course);
  const shortcut = (title: string, note: string): JSX.Element => (
    <Shortcut wide icon="check" title={title} note={note} to={href('play', 'final')} />
  );
  if (resume) return shortcut('The final', resume);
  if (graduated !== undefined) return <NextStep course={course} />;
  if (passed !== undefined) return shortcut('The final is passed', whatIsLeft(course));
  return plan.value?.daysOfNewCards === 0 && sureWinExists(course.strategy)
    ? shortcut('Take the final', whatIsLeft(course))
    : null;
}

export function TodayPanel({ course }: Props): JSX.Element {
  if (isGraduating.value) return <OnArrival run={() => go(href('play', 'graduation'))} />;
  return (
    <>
      {matchOf(studyOf(course)).isAtHand ? (
        <Shortcut
          icon="explore"
          title="Pocket card"
          note="to take along"
          to={href('explore', 'pocket')}
        />
      ) : course.teachesWords ? (
        course.deck === TOKI_PONA_DECK && <PuzzleShortcut />
      ) : (
        <Shortcut
          icon="explore"
          title="Last resort"
          note="its two rows"
          to={href('explore', 'stuck')}
        />
      )}
      <FinalShortcut course={course} />
    </>
  );
}

export function PickItem(): JSX.Element {
  return (
    <MenuItem
      title="Your turn to pick"
      note="The words that a friend is likeliest to lose on."
      to={href('play', 'pick')}
    />
  );
}
