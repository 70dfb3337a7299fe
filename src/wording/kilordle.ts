import {
  chosenCourse,
  type CourseId,
  type KilordleCourse,
  type Prompt,
} from '../games/kilordle/course';
import type { CoverProgress } from '../games/kilordle/cover';
import type { Pair } from '../games/kilordle/pairs';
import { joinList } from '../text';
import type { CardText, CourseText } from './course-text';

export const COURSE_NAMES: Record<CourseId, string> = {
  shortest: 'Shortest',
  familiar: 'Familiar',
};

export function namePair(pair: Pair): string {
  const [place, letter] = pair.split(':');
  return `${letter} in place ${place}`;
}

export function questionOf(cover: readonly string[], { kind, start, words }: Prompt): string {
  if (kind === 'recital') return `All ${words.length} words`;
  if (kind === 'lesson') return `Words ${start + 1} to ${start + words.length}`;
  return start === 0 ? 'The first word' : `After ${cover[start - 1]}`;
}

export function unitTitle({ start, words }: KilordleCourse['units'][number]): string {
  return `${start + 1}–${start + words.length}`;
}

export function describeBeyondReach(pairs: readonly Pair[]): string {
  return `No cover exists: no allowed guess has ${joinList(pairs.map(namePair), 'or')}.`;
}

export function describeCovering({ method, lowerBound, best }: CoverProgress): string {
  return `At least ${lowerBound} words; ${best} so far. ${method === 'search' ? 'Searching' : 'Solving the integer program'}`;
}

export function kilordleText({
  id,
  cover,
  cards,
}: KilordleCourse): CourseText & CardText<KilordleCourse> {
  return {
    deckName: 'Kilordle',
    name: COURSE_NAMES[chosenCourse(id)],
    card(cardId) {
      const prompt = cards.find((card) => card.id === cardId)?.prompt;
      if (!prompt) return { title: cardId.replace(/.*=/, '').replaceAll(',', ' '), detail: '' };
      return {
        title: questionOf(cover, prompt),
        detail: prompt.kind === 'word' ? `word ${prompt.start + 1}` : 'in order',
      };
    },
    flashcard: ({ prompt }) => [questionOf(cover, prompt), prompt.words.join(' ')],
  };
}
