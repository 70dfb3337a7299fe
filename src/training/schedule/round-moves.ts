import type { Rating, Slip } from '../../course';
import type { CardState } from './card-state';
import { cardIds, type Round } from './round';

/** A missed card comes back after this many others. */
const CARDS_BEFORE_RETURN = 4;
const MAX_MISSES = 3;
/** A card that is missed on this many days without being mended is taught again. */
const STUBBORN_DAYS = 3;

/** For any step but a card. */
export function afterStep(round: Round): Round {
  return { ...round, at: round.at + 1 };
}

/** Whether one more miss leaves the present card for tomorrow, so that every round ends. */
export function isLastTry({ steps, at }: Round): boolean {
  return cardIds(steps.slice(0, at + 1)).filter((id) => id === steps[at]!.id).length >= MAX_MISSES;
}

/** `before` is the state that the card had. */
export function afterAnswer(round: Round, rating: Rating, before?: CardState): Round {
  const steps = [...round.steps];
  const step = steps[round.at]!;
  let place = round.at + 1;
  if (rating === 'again' && isLastTry(round)) {
    steps.splice(place, 0, { kind: 'recap', id: step.id });
  } else if (rating === 'again') {
    for (
      let passed = 0;
      steps[place] && steps[place]!.kind !== 'game' && passed < CARDS_BEFORE_RETURN;
      place++
    ) {
      if (steps[place]!.kind === 'card') passed++;
    }
    steps.splice(place, 0, step);
    const missesToday = before?.lastDay === round.day && !before.right;
    const stubborn = (before?.missedDays ?? 0) + Number(!missesToday) >= STUBBORN_DAYS;
    if (stubborn && !round.slips?.[step.id])
      steps.splice(round.at + 1, 0, { kind: 'recap', id: step.id });
  }
  return { ...round, steps, at: round.at + 1 };
}

export function withSlip(round: Round, card: string, slip: Slip): Round {
  return { ...round, slips: { ...round.slips, [card]: [...(round.slips?.[card] ?? []), slip] } };
}

export function withProgress(round: Round, card: string, progress: unknown): Round {
  return { ...round, progress: { ...round.progress, [card]: progress } };
}

/** The round's distinct cards, and how many of them never had to come back. */
export function scoreOf({ steps }: Round): { cards: number; firstTry: number } {
  const ids = cardIds(steps);
  const distinct = [...new Set(ids)];
  const once = distinct.filter((id) => ids.indexOf(id) === ids.lastIndexOf(id));
  return { cards: distinct.length, firstTry: once.length };
}
