import type { Targets } from '../../course';
import { parseDay, type Day } from '../days';
import type { Answer } from '../log';
import { NO_TARGETS, type CardState } from './card-state';
import { nextMemory } from './memory';

function nextTargets(before: Targets, { target, rating }: Answer): Targets {
  if (!target) return before;
  return {
    played: [...before.played.filter((word) => word !== target), target],
    missed: rating === 'good' ? null : target,
  };
}

export function isFirstOfDay(before: CardState | undefined, day: Day): boolean {
  return before?.lastDay !== day;
}

/** Only a card's first answer of the day feeds its memory. Play never does. */
export function nextState(before: CardState | undefined, answer: Answer): CardState | undefined {
  if (answer.mode === 'play') return before;
  const day = parseDay(answer.day);
  const right = answer.rating === 'good';
  const targets = nextTargets(before?.targets ?? NO_TARGETS, answer);
  if (before && !isFirstOfDay(before, day)) {
    return { ...before, owed: before.owed && !right && !answer.shelved, targets };
  }
  return {
    deck: answer.deck,
    card: answer.card,
    ...nextMemory(
      before,
      day - (before?.lastDay ?? day),
      answer.outcome === 'known' ? 'easy' : answer.rating,
    ),
    firstDay: before?.firstDay ?? day,
    lastDay: day,
    right,
    owed: !right && !answer.shelved && (answer.mode === 'scheduled' || answer.due === true),
    targets,
  };
}
