import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { today } from '../../app/clock';
import { storedMerges } from '../../app/store/stored';
import { gradeGames, type GradedGame } from '../../app/wordle/grades';
import { rowsOf } from '../../games/wordle/clues';
import type { WordleCourse } from '../../games/wordle/course';
import { plural } from '../../text';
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
import { Spinner } from '../components/tasks/TaskStatus';
import { href } from '../shell/router';
import { SmallRows } from '../word-games/Tiles';
import './losses.css';

const TREND_NAMES: Record<LossTrend['change'], string> = {
  fewer: 'Closer to best play',
  more: 'Further from best play',
  same: 'No clear change',
  'too-few': `A trend needs ${2 * FEWEST_GAMES} recent games`,
};

interface Graded {
  games: GradedGame[];
  waiting: number;
}

/** Undefined until the kept grades have been read. */
export function useGrades(course: WordleCourse): Graded | undefined {
  const [graded, setGraded] = useState<Graded | undefined>(undefined);
  useTask(
    (job) =>
      gradeGames(
        course,
        job,
        (games, waiting) => job.signal.aborted || setGraded({ games, waiting }),
      ),
    [course, storedMerges.value],
  );
  return graded;
}

export function Losses({
  graded: { games, waiting },
  weeks,
}: {
  graded: Graded;
  weeks: number;
}): JSX.Element {
  const { change, days, now, before } = lossTrendOf(games, today.value);
  const bars = lossByWeek(games, today.value, weeks).map(({ first, games: count, mean }) => {
    const label = nameDay(first, today.value);
    return {
      label,
      text: `week from ${label}: ${count > 0 ? `${mean.toFixed(2)} in ${plural(count, 'game')}` : 'no games'}`,
      parts: count > 0 ? [mean] : [],
    };
  });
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

function LastGame({
  game: { entry, day, loss, isEstimate, luck },
}: {
  game: GradedGame;
}): JSX.Element {
  return (
    <a class="panel last-game" href={href('play', 'games', entry.id)}>
      <SmallRows rows={rowsOf(entry.guesses, entry.target!)} />
      <span class="muted">
        {nameDay(day, today.value)}
        <b>
          {isEstimate && '≈'}
          {loss.toFixed(2)}
        </b>
        guesses behind best play. Luck: {luckName(luck)}
      </span>
    </a>
  );
}

/** It has its full height from the start, so that no grade moves a button. */
export function TodayLead({ course }: { course: WordleCourse }): JSX.Element {
  const graded = useGrades(course);
  const [last] = graded?.games ?? [];
  const isEmpty = graded?.games.length === 0 && graded.waiting === 0;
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
      {graded ? !isEmpty && <Losses graded={graded} weeks={4} /> : <Spinner />}
    </div>
  );
}
