import type { Card } from '../../course';
import type { Study } from '../schedule/study';

/** The words that today's game may hide: those whose every card has been taught, or is among `coming`. */
export function secretsOf({ course, states }: Study, coming: readonly Card[] = []): string[] {
  const ids = new Set(coming.map(({ id }) => id));
  const isTaught = (id: string): boolean => states.has(id) || ids.has(id);
  const untaught = new Set(course.cards.flatMap(({ id, asks = [] }) => (isTaught(id) ? [] : asks)));
  return course.goals
    .flatMap(({ cards, secrets = [] }) => (cards.every(isTaught) ? secrets : []))
    .filter((word) => !untaught.has(word));
}
