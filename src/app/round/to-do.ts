import { cardIn, type Card } from '../../course';
import { troubledCards } from '../../training/schedule/plan';
import {
  cardIds,
  dayOfRound,
  resume,
  sheetSteps,
  stepsOfRound,
  type Round,
  type Step,
} from '../../training/schedule/rounds/round';
import { courseStates, hasBegun } from '../../training/schedule/study';
import { plan, study } from '../deck/study';
import { savedRound } from './saved-rounds';

export function resumable(mode: Round['mode']): Round | null {
  const round = study.value && savedRound(study.value.course.deck, mode);
  if (!round) return null;
  return resume(round, { ...study.value!, today: dayOfRound(round, study.value!, Date.now()) });
}

/** What Start would bring: the rest of a round, the day's cards, or on a day with none just the game. */
export function stepsToStart(): Step[] {
  const [now, round] = [study.value, resumable('scheduled')];
  if (!now || (round?.extra && plan.value!.left.length === 0)) return [];
  if (round) return round.steps.slice(round.at);
  const cards = [...plan.value!.due, ...plan.value!.fresh];
  const hasPractised =
    savedRound(now.course.deck, 'scheduled')?.day === now.today ||
    courseStates(now).some(({ lastDay }) => lastDay === now.today);
  return cards.length === 0 && (hasPractised || !hasBegun(now))
    ? []
    : stepsOfRound('scheduled', cards, now);
}

/** The sheet is offered once some letter on it has gone unasked for so many days. */
const SHEET_DAYS = 7;

/** What is left of a sheet from memory that was begun today. */
export function restOfSheet(): Step[] | undefined {
  const round = resumable('practice');
  return round?.steps[0]!.sheet && round.steps.slice(round.at);
}

export interface More {
  kind: 'rest' | 'new' | 'sheet' | 'trouble' | 'game';
  cards: Card[];
  steps: Step[];
}

/** What "Keep going" brings. Trouble spots come once a day, as a drill cannot mend them sooner. */
export function moreToDo(): More {
  const [now, round] = [study.value!, resumable('scheduled')];
  if (round && round.at > 0) {
    const steps = round.steps.slice(round.at);
    const cards = [...new Set(cardIds(steps))].map((id) => cardIn(now.course, id)!);
    return { kind: cards.length > 0 ? 'rest' : 'game', cards, steps };
  }
  const [ahead = []] = plan.value!.ahead;
  const isSheetDue = restOfSheet() ?? sheetSteps(now, now.today + 1 - SHEET_DAYS).length > 0;
  if (ahead.length === 0 && isSheetDue)
    return { kind: 'sheet', cards: [], steps: restOfSheet() ?? sheetSteps(now) };
  const hasDrilled =
    savedRound(now.course.deck, 'practice')?.day === now.today && !resumable('practice');
  const cards = ahead.length > 0 || hasDrilled ? ahead : troubledCards(now);
  const kind = ahead.length > 0 ? 'new' : cards.length > 0 ? 'trouble' : 'game';
  return {
    kind,
    cards,
    steps: stepsOfRound(kind === 'trouble' ? 'practice' : 'scheduled', cards, now),
  };
}
