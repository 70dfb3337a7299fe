import type { Day } from '../../days';
import type { Study } from '../study';

/** For so many days after a match, the app asks how it went. */
const DAYS_AFTER = 3;

export type MatchPhase = 'none' | 'ahead' | 'eve' | 'day' | 'after';

export interface Match {
  phase: MatchPhase;
  /** Below 0 once it has been played, and Infinity if there is none. */
  daysAway: number;
  /** It lies ahead, or is today. */
  isComing: boolean;
  /** Its eve or its day. */
  isAtHand: boolean;
  eve: Day;
  /** A rehearsal on the eve will do for the day, but none from before the eve. */
  isRehearsalDue: boolean;
}

/** The one place that works out how far off the match is. */
export function matchOf({ matchDay = -Infinity, today, rehearsedOn = -Infinity }: Study): Match {
  const day = today - matchDay > DAYS_AFTER ? Infinity : matchDay;
  const [daysAway, eve] = [day - today, day - 1];
  const near = daysAway < 0 ? 'after' : (['day', 'eve'] as const)[daysAway];
  const phase = day === Infinity ? 'none' : (near ?? 'ahead');
  const isAtHand = phase === 'eve' || phase === 'day';
  return {
    phase,
    daysAway,
    isComing: isAtHand || phase === 'ahead',
    isAtHand,
    eve,
    isRehearsalDue: isAtHand && (rehearsedOn < eve || rehearsedOn > day),
  };
}
