import { slipOf, type Attempt, type Rating, type Slip } from '../../../course';
import { secondsOverrun } from '../day-length';
import { newCardsOf } from '../new-cards';
import { cardIds, hasRecap, type Round, type Step } from './round';
import type { Study } from '../study';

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
export function isLastTry({ steps, at }: Pick<Round, 'steps' | 'at'>): boolean {
  return cardIds(steps.slice(0, at + 1)).filter((id) => id === steps[at]!.id).length >= MAX_MISSES;
}

function withStepAt(round: Round, place: number, step: Step): Round {
  return { ...round, steps: [...round.steps.slice(0, place), step, ...round.steps.slice(place)] };
}

/** After a few other cards and after any sheet, but before the game. */
function placeOfReturn({ steps, at }: Round): number {
  let place = at + 1;
  for (
    let passed = 0;
    steps[place] && steps[place]!.kind !== 'game' && passed < CARDS_BEFORE_RETURN;
    place++
  ) {
    if (steps[place]!.kind === 'card') passed++;
  }
  return Math.max(place, steps.findLastIndex(({ sheet }) => sheet) + 1);
}

/** Moves past a card. A missed one comes back, or is taught again. */
export function afterAnswer(
  round: Round,
  rating: Rating,
  { course, states }: Pick<Study, 'course' | 'states'>,
): Round {
  if (rating === 'good') return afterStep(round);
  const { sheet, ...step } = round.steps[round.at]!;
  const before = states.get(step.id);
  const missesToday = before?.lastDay === round.day && !before.right;
  const isStubborn = (before?.missedDays ?? 0) + Number(!missesToday) >= STUBBORN_DAYS;
  const lastTry = isLastTry(round);
  const moved = afterStep(lastTry ? round : withStepAt(round, placeOfReturn(round), step));
  const isTaughtAgain =
    !sheet && (lastTry || (isStubborn && !round.slips?.[step.id])) && hasRecap(course, step.id);
  return isTaughtAgain ? withStepAt(moved, moved.at, { kind: 'recap', id: step.id }) : moved;
}

/**
 * A word that did not come gets its lesson: at first sight, when it was also missed on its last
 * day, and when it is left for tomorrow. So does a new one that was copied from a hint.
 */
function wordsToTeach(asked: Round, attempt: Attempt, { course, words }: Study): string[] {
  const { named, prompted = [], target, rating } = attempt;
  if (!course.teachesWords || !named) return [];
  const copied = prompted.filter((word) => !words.has(word) && !asked.taught?.includes(word));
  if (!target || rating === 'good') return copied;

  const before = words.get(target);
  const isDue = !before || (!before.known && before.lastDay < asked.day) || isLastTry(asked);
  return isDue ? [...copied, target] : copied;
}

/** It comes next, and only once a round. */
function withWordLesson(round: Round, word: string): Round {
  if (round.steps.some(({ kind, id }) => kind === 'word' && id === word)) return round;
  let place = round.at;
  while (round.steps[place]?.kind === 'word') place++;
  return withStepAt(round, place, { kind: 'word', id: word });
}

function withSlip(round: Round, card: string, slip: Slip): Round {
  return { ...round, slips: { ...round.slips, [card]: [...(round.slips?.[card] ?? []), slip] } };
}

/** Once misses have made the day long, the new cards that it no longer has room for leave the round. */
function withoutOverrun(round: Round, study: Study): Round {
  if (round.mode !== 'scheduled' || round.extra || secondsOverrun(study) === 0) return round;
  const { course, states } = study;
  const wanted = newCardsOf(study).today;
  const begun = cardIds(round.steps.slice(0, round.at));
  const later = course.cards.filter(
    (card) => !states.has(card.id) && !wanted.includes(card) && !begun.includes(card.id),
  );
  const isLater = ({ kind, id }: Step): boolean =>
    kind === 'lesson'
      ? !wanted.some(({ lesson }) => lesson === id)
      : kind === 'card' && later.some((card) => card.id === id);
  return {
    ...round,
    steps: round.steps.filter((step, place) => place < round.at || !isLater(step)),
  };
}

/**
 * `asked` is the round as it was when its card was shown, and `study` as it was before this attempt.
 * Only a showing's first attempt moves the round on.
 */
export function afterAttempt(latest: Round, asked: Round, attempt: Attempt, study: Study): Round {
  const moved = latest.at === asked.at ? afterAnswer(latest, attempt.rating, study) : latest;
  const noted =
    attempt.rating === 'good' ? moved : withSlip(moved, asked.steps[asked.at]!.id, slipOf(attempt));
  return withoutOverrun(wordsToTeach(asked, attempt, study).reduce(withWordLesson, noted), study);
}

export function withProgress(round: Round, card: string, progress: unknown): Round {
  return { ...round, progress: { ...round.progress, [card]: progress } };
}

/** The cards that had been taught, and how many of them were right at the first try. */
export function scoreOf({ steps, slips = {}, firstSights = [] }: Round): {
  cards: number;
  firstTry: number;
} {
  const ids = [...new Set(cardIds(steps))].filter((id) => !firstSights.includes(id));
  return { cards: ids.length, firstTry: ids.filter((id) => !Object.hasOwn(slips, id)).length };
}

/** Each card counts once, when it has no more showings to come. The game counts as one. */
export function shareDone({ steps, at }: Round): { done: number; total: number } {
  const countIn = (some: readonly Step[]): number =>
    new Set(
      some.flatMap(({ kind, id, late }) =>
        !late && (kind === 'card' || kind === 'game') ? id : [],
      ),
    ).size;
  return { done: countIn(steps) - countIn(steps.slice(at)), total: countIn(steps) };
}
