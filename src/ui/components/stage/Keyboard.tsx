import type { ComponentChildren, JSX } from 'preact';
import { normalizeWord, vowelsFirst, withoutFinalForms } from '../../../words/spelling/letters';
import { useKeys } from '../keys';
import './keyboard.css';

/** Up to this many letters, the keys are large and the vowels have the top row. */
export const SMALL_ALPHABET = 15;

/** Past five rows the keys scroll, to leave room for the question. */
const LARGE_ALPHABET = 35;

export type KeyState = 'hit' | 'miss' | 'right' | 'tried' | 'lit' | 'in-place' | 'elsewhere';

const SPOKEN: Record<KeyState, string> = {
  hit: 'in the word',
  miss: 'missed',
  right: 'right',
  tried: 'tried',
  lit: 'press this one',
  'in-place': 'in place',
  elsewhere: 'elsewhere',
};

interface Props {
  alphabet: readonly string[];
  layout?: 'qwerty';
  states?: ReadonlyMap<string, KeyState>;
  /** Whether a key with a state can be pressed again, as when typing a word. */
  reusable?: boolean;
  onLetter: (letter: string) => void;
  /** Extra keys after the letters. */
  children?: ComponentChildren;
}

export function Keyboard({
  alphabet,
  layout,
  states,
  reusable,
  onLetter,
  children,
}: Props): JSX.Element {
  const isSpent = (letter: string): boolean =>
    !reusable && (states?.get(letter) ?? 'lit') !== 'lit';
  const press = (letter: string): void => {
    if (!isSpent(letter)) onLetter(letter);
  };
  useKeys((event) => {
    const letter = withoutFinalForms(normalizeWord(event.key));
    if (event.repeat || !alphabet.includes(letter)) return;
    event.preventDefault();
    press(letter);
  });

  const small = alphabet.length <= SMALL_ALPHABET;
  const size = small ? 'small' : alphabet.length > LARGE_ALPHABET ? 'scrolls' : '';
  return (
    <div
      class={`keyboard ${layout ?? size}`}
      role="group"
      aria-label="Letters"
      // A clicked key must not keep the focus, or a physical Enter would press it again.
      onMouseDown={(event) => event.preventDefault()}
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
