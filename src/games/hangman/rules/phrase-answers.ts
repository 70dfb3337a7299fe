import { fitsAt, MAX_PHRASE_WORDS, type Fits } from './phrase';
import type { Position } from './position';

/** Whether an answer is some words of the list, and no entry of its own. */
export function isPhrase(list: readonly string[], answer: string): boolean {
  return answer.includes(' ') && !list.includes(answer);
}

/** The words of the list that an answer is made of. */
export function partsOf(list: readonly string[], answer: string): string[] {
  return isPhrase(list, answer) ? answer.split(' ') : [answer];
}

export function isAnswer(list: readonly string[], answer: string): boolean {
  const parts = partsOf(list, answer);
  return parts.length <= MAX_PHRASE_WORDS && parts.every((part) => list.includes(part));
}

/** What fits a position of a game. A phrase is never taken for an entry that has its shape. */
export function fitsInGame(list: readonly string[], answer: string, position: Position): Fits {
  return fitsAt(
    isPhrase(list, answer) ? list.filter((word) => !word.includes(' ')) : list,
    position,
  );
}

export function countFits({ words, slots = [words] }: Fits): number {
  return slots.reduce((count, { length }) => count * length, 1);
}

/** The first few words or phrases that fit. */
export function firstFits({ words, slots }: Fits, limit: number): string[] {
  if (!slots) return words;
  return slots.reduce((starts, slot) =>
    starts
      .flatMap((start) => slot.slice(0, limit).map((word) => `${start} ${word}`))
      .slice(0, limit),
  );
}
