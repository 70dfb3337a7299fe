/** A word that its round has shown does not become known by being named in that round. */

import { cardIn, type Attempt, type Course } from '../../../course';
import { cardIds, type Round } from './round';
import type { Study } from '../study';

/** The same round, if no card of it asks for a word that is newly shown. */
export function withShown(
  round: Round,
  words: readonly string[],
  how: 'glimpsed' | 'taught',
  course: Course,
): Round {
  const asked = new Set(cardIds(round.steps).flatMap((id) => cardIn(course, id)?.asks ?? []));
  const before = round[how] ?? [];
  const fresh = words.filter((word) => asked.has(word) && !before.includes(word));
  return fresh.length > 0 ? { ...round, [how]: [...before, ...fresh] } : round;
}

/** The attempt as it counts. A word that was known already stays so. */
export function lessShownWords(attempt: Attempt, round: Round, { words }: Study): Attempt {
  const { glimpsed = [], taught = [] } = round;
  const prompted = (attempt.named ?? []).filter((word) => {
    const { known, lastDay } = words.get(word) ?? {};
    return !known && lastDay !== round.day && (glimpsed.includes(word) || taught.includes(word));
  });
  if (prompted.length === 0) return attempt;

  const isCleanPass = attempt.outcome === 'known' || attempt.outcome === 'right';
  return {
    ...attempt,
    outcome: isCleanPass ? 'shown' : attempt.outcome,
    named: attempt.named!.filter((word) => !prompted.includes(word)),
    prompted,
  };
}
