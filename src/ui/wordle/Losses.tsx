import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { today } from '../../app/clock';
import { storedMerges } from '../../app/store/stored';
import { gradeGames, type GradedGame } from '../../app/wordle/grades';
import { rowsOf } from '../../games/wordle/clues';
import type { WordleCourse } from '../../games/wordle/course';
import { plural } from '../../text';
import { calendarDay } from '../../training/calendar';
import {
  FEWEST_GAMES,
  lossByWeek,
  lossTrendOf,
  type LossTrend,
} from '../../training/history/loss-trend';
import { luckName } from '../../wording/wordle/review';
import { nameDay } from '../components/dates';
import { useTask } from '../components/hooks';
import { Bars } from '../components/page/Bars';
import { Toned } from '../components/page/Toned';
import { nameDayOfGame } from '../components/play/PastGames';
import { Spinner } from '../components/tasks/TaskStatus';
import { href } from '../shell/router';
import { SmallRows } from '../word-games/Tiles';
import './losses.css';

const TREND_NAMES: Record<LossTrend['change'], string> = {
  fewer: 'Closer to best play',
  more: 'Further from best play',
  same: 'No clear change',
  'too-few': `A trend needs ${2 * FEWEST_GAMES} recent games, on several days`,
};

/** Undefined until the kept grades have been read. */
export function useGrades(course: WordleCourse): GradedGame[] | undefined {
  const [games, setGames] = useState<GradedGame[] | undefined>(undefined);
  useTask(
    (job) => gradeGames(course, job, (some) => job.signal.aborted || setGames(some)),
    [course, storedMerges.value, today.value],
  );
  return games;
}

export function Losses({ games, weeks }: { games: GradedGame[]; weeks: number }): JSX.Element {
  const losses = games.flatMap(({ day, grade }) => (grade ? { day, loss: grade.loss } : []));
  const waiting = games.length - losses.length;
  const lastDay = calendarDay(Date.now());
  const { change, days, now, before } = lossTrendOf(losses, lastDay);
  const bars = lossByWeek(losses, lastDay, weeks).map(({ first, games: count, mean }) => {
    const label = nameDay(first, lastDay);
    return {
      label,
      text: `week from ${label}: ${count > 0 ? `${mean.toFixed(2)} in ${plural(count, 'game')}` : 'no games'}`,
      parts: count > 0 ? [mean] : [],
    };
  });
  // The first grade must not make the panel taller.
  if (bars.length === 0) bars.push({ label: '\u00a0', text: 'no games', parts: [] });
  const isChange = waiting === 0 && (change === 'fewer' || change === 'more');
  const title = waiting > 0 ? `Judging ${plural(waiting, 'game')}` : TREND_NAMES[change];
  return (
    <section class="panel losses" aria-label="Against best play">
      <h2>
        {isChange ? <Toned tone={change === 'fewer' ? 'right' : 'caution'}>{title}</Toned> : title}
      </h2>
      <Bars title="Guesses lost in a game, by week" bars={bars} decimals={2} />
      <p class="muted small">
        {waiting === 0 && change !== 'too-few'
          ? `${now.toFixed(2)} in the last ${days} days, and ${before.toFixed(2)} in the ${days} before.`
          : '\u00a0'}
      </p>
    </section>
  );
}

function LastGame({ game: { entry, grade } }: { game: GradedGame }): JSX.Element {
  return (
    <a class="panel last-game" href={href('play', 'games', entry.id)}>
      <SmallRows rows={rowsOf(entry.guesses, entry.target!)} />
      <span class="muted">
        {nameDayOfGame(entry)}
        <b>{grade ? `${grade.isEstimate ? '≈' : ''}${grade.loss.toFixed(2)}` : '…'}</b>
        {grade ? `guesses behind best play. Luck: ${luckName(grade.luck)}` : 'It is being judged.'}
      </span>
    </a>
  );
}

/** It has its full height from the start, so that no grade moves a button. */
export function TodayLead({ course }: { course: WordleCourse }): JSX.Element {
  const games = useGrades(course);
  const [last] = games ?? [];
  const isEmpty = games?.length === 0;
  return (
    <div class="column">
      {last ? (
        <LastGame game={last} />
      ) : (
        <p class="panel last-game muted">
          {isEmpty &&
            'Play Wordle where you always do. Then enter your guesses here, and see what each cost against best play.'}
        </p>
      )}
      <a class="button primary large" href={href('play', 'elsewhere')}>
        Review today's game
      </a>
      {games ? !isEmpty && <Losses games={games} weeks={4} /> : <Spinner />}
    </div>
  );
}
