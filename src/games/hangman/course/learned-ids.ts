import type { HangmanCourse } from './course';
import { parseCardId } from './card-ids';

/**
 * The course, in which each card for respelled words has the id under which it was last asked, and
 * so its history. `asked` are the ids of all asked cards, the latest last.
 */
export function withLearnedIds(course: HangmanCourse, asked: readonly string[]): HangmanCourse {
  const { respelled } = course.list;
  const subjectOf = (id: string): string => {
    const { kind, position, answers } = parseCardId(id);
    if (kind !== 'meaning' && kind !== 'words') return id;
    const words = kind === 'meaning' ? [position.pattern] : answers;
    return `${kind} ${words
      .map((word) => respelled?.get(word) ?? word)
      .sort()
      .join()}`;
  };
  const learned = new Map(asked.map((id) => [subjectOf(id), id]));
  const isFormer = (id: string): boolean => id.split(/[:=,]/).some((part) => respelled?.has(part));
  const idOf = (id: string): string => {
    const known = learned.get(subjectOf(id));
    return known !== undefined && isFormer(known) ? known : id;
  };

  return {
    ...course,
    respelled,
    cards: course.cards.map((card) => ({ ...card, id: idOf(card.id) })),
    goals: course.goals.map((goal) => ({ ...goal, cards: goal.cards.map(idOf) })),
  };
}
