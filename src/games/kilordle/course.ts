import { chunks } from '../../collections';
import type { Card, Course, Lesson, Outcome } from '../../course';
import type { Lists } from '../wordle/lists';
import type { Cover } from './cover';
import { missingPairs, uncovered, type Pair } from './pairs';

export const KILORDLE_DECK = 'kilordle/classic';

export const COURSE_IDS = ['shortest', 'familiar'] as const;
export type CourseId = (typeof COURSE_IDS)[number];

const SECONDS = { word: 7, lesson: 25 };
const WORDS_IN_LESSON = 5;

/** Words to type in order: one, a lesson, or the whole cover. */
export interface Prompt {
  kind: 'word' | 'lesson' | 'recital';
  /** The index in the cover of the first. */
  start: number;
  words: string[];
}

type Part = Lesson & { start: number; words: string[] };

export interface KilordleCourse extends Course<Prompt>, Cover {
  lists: Lists;
  /** Every pair that some answer has. */
  pairs: Pair[];
  lessons: Part[];
  units: Part[];
}

export function coverFile(id: CourseId): string {
  return `kilordle.${id}.json`;
}

export function chosenCourse(setting: unknown): CourseId {
  return setting === 'familiar' ? setting : 'shortest';
}

/** Familiar uses only words that can be answers. */
export function allowedIn(id: string, { answers, guesses }: Lists): string[] {
  return id === 'familiar' ? answers : guesses;
}

function cardId(cover: readonly string[], { kind, start, words }: Prompt): string {
  return `${kind}:${cover[start - 1] ?? ''}=${words.join()}`;
}

export function makeCourse(id: CourseId, lists: Lists, solved: Cover): KilordleCourse {
  const { cover } = solved;
  const units = chunks(cover, WORDS_IN_LESSON).map((words, index): Part => {
    const start = index * WORDS_IN_LESSON;
    return { id: String(index + 1), seconds: SECONDS.lesson, start, words };
  });
  const recital: Part = { id: 'recital', seconds: SECONDS.lesson, start: 0, words: cover };
  const wordPrompts = ({ start, words }: Part): Prompt[] =>
    words.map((word, index) => ({ kind: 'word', start: start + index, words: [word] }));
  const wholeOf = (part: Part): Prompt => ({
    kind: part === recital ? 'recital' : 'lesson',
    start: part.start,
    words: part.words,
  });

  const cards: Card<Prompt>[] = [];
  for (const part of [...units, recital]) {
    for (const prompt of [...(part === recital ? [] : wordPrompts(part)), wholeOf(part)]) {
      const single = prompt.kind === 'word';
      cards.push({
        id: cardId(cover, prompt),
        parent: cards.at(-1)?.id ?? null,
        lesson: part.id,
        prompt,
        seconds: SECONDS.word * prompt.words.length,
        answer: single ? prompt.words[0]! : null,
        asks: single ? prompt.words : undefined,
      });
    }
  }
  const goals = units.flatMap((unit) =>
    wordPrompts(unit).map((prompt) => ({
      words: prompt.words,
      cards: [cardId(cover, prompt), cardId(cover, wholeOf(unit))],
    })),
  );
  return {
    ...solved,
    deck: KILORDLE_DECK,
    id,
    lists,
    pairs: missingPairs(lists.answers),
    cards,
    lessons: [...units, recital],
    units,
    goals,
  };
}

/** The pairs that the cover loses with another word in place of one of its own. */
export function pairsLostBy(
  { cover, pairs }: KilordleCourse,
  replaced: string,
  other: string,
): Pair[] {
  return uncovered(
    pairs,
    cover.map((word) => (word === replaced ? other : word)),
  );
}

export function outcomeOf(course: KilordleCourse, expected: string, word: string): Outcome {
  if (word === expected) return 'right';
  return pairsLostBy(course, expected, word).length === 0 ? 'off-course' : 'costly';
}
