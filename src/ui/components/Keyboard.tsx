import type { ComponentChildren, JSX } from 'preact';
import { normalizeWord, vowelsFirst } from '../../words/letters';
import { useKeys } from '../hooks';
import '../styles/keyboard.css';

/** Up to this many letters, the keys are large and the vowels have the top row. */
const SMALL_ALPHABET = 15;

/** Past five rows the keys scroll, to leave room for the question. */
const LARGE_ALPHABET = 35;

export type KeyState = 'hit' | 'miss' | 'right' | 'tried';

const SPOKEN: Record<KeyState, string> = {
  hit: 'in the word',
  miss: 'missed',
  right: 'right',
  tried: 'tried',
};

interface Props {
  alphabet: readonly string[];
  states?: ReadonlyMap<string, KeyState>;
  /** Whether a key with a state can be pressed again, as when typing a word. */
  reusable?: boolean;
  onLetter: (letter: string) => void;
  /** Extra keys after the letters. */
  children?: ComponentChildren;
}

export function Keyboard({ alphabet, states, reusable, onLetter, children }: Props): JSX.Element {
  const isSpent = (letter: string): boolean => !reusable && states?.has(letter) === true;
  const press = (letter: string): void => {
    if (!isSpent(letter)) onLetter(letter);
  };
  useKeys((event) => {
    const letter = normalizeWord(event.key);
    if (event.repeat || !alphabet.includes(letter)) return;
    event.preventDefault();
    press(letter);
  });

  const small = alphabet.length <= SMALL_ALPHABET;
  return (
    <div
      class={`keyboard ${small ? 'small' : alphabet.length > LARGE_ALPHABET ? 'scrolls' : ''}`}
      role="group"
      aria-label="Letters"
    >
      {(small ? [...alphabet].sort(vowelsFirst) : alphabet).map((letter) => {
        const state = states?.get(letter);
        return (
          <button
            key={letter}
            type="button"
            class={`key ${state ?? ''}`}
            // Not `disabled`, which would drop the focus.
            aria-disabled={isSpent(letter)}
            aria-description={state && SPOKEN[state]}
            onClick={() => press(letter)}
          >
            {letter}
          </button>
        );
      })}
      {children}
    </div>
  );
}
