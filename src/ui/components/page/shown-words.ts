import { createContext } from 'preact';
import { useContext, useLayoutEffect } from 'preact/hooks';

/** In a round, it hears of the words that are on the screen. */
export const WordsShown = createContext<((words: readonly string[]) => void) | null>(null);

/** For every view that spells a word out. */
export function useShown(words: readonly string[]): void {
  const note = useContext(WordsShown);
  useLayoutEffect(() => note?.(words), [words.join()]);
}
