import type { Card } from '../../course';
import type { Study } from '../schedule/study';

/** The words that today's game may hide: those that are won by what has been taught, or is among `coming`. */
export function secretsOf({ course, states }: Study, coming: readonly Card[] = []): string[] {
  const { lastResort, keyWords = [], teachesWords } = course;
  const ids = new Set(coming.map(({ id }) => id));
  const untaught = course.cards.filter(({ id }) => !states.has(id) && !ids.has(id));
  const missing = new Map(untaught.map((card) => [card.id, card]));
  const unasked = new Set(untaught.flatMap(({ asks = [] }) => asks));
  const hasResort = lastResort?.every((id) => !missing.has(id));

  return course.goals.flatMap(({ cards, secrets = [] }) => {
    const lacking = cards.flatMap((id) => missing.get(id) ?? []);
    if (lacking.some(({ isPosition }) => isPosition)) return [];
    const isTaught = (word: string): boolean =>
      !!teachesWords && lacking.length === 0 && !unasked.has(word);
    return secrets.filter((word) => isTaught(word) || (hasResort && !keyWords.includes(word)));
  });
}
