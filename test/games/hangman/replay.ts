import type { Step } from '../../../src/games/hangman/strategies/strategy';

/** Plays a tree against a word, with no code from src, until the tree has no letter. */
export function replayWord(
  steps: Pick<Step, 'pattern' | 'missed' | 'letter'>[],
  list: string[],
  word: string,
) {
  const letters = new Map(steps.map((step) => [`${step.pattern} ${step.missed}`, step.letter]));
  const view = (spelled: string, guesses: string) => {
    const pattern = [...spelled].map((letter) => (guesses.includes(letter) ? letter : '_'));
    return `${pattern.join('')} ${[...guesses]
      .filter((letter) => !spelled.includes(letter))
      .sort()
      .join('')}`;
  };
  let guesses = '';
  while (letters.has(view(word, guesses))) guesses += letters.get(view(word, guesses));
  return {
    guesses,
    mistakes: [...guesses].filter((letter) => !word.includes(letter)).length,
    fitting: list.filter(
      (other) => other.length === word.length && view(other, guesses) === view(word, guesses),
    ),
  };
}
