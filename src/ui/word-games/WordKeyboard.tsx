import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { setting } from '../../app/store/settings';
import { ALPHABET, WORD_LENGTH } from '../../games/wordle/lists';
import { useKeys } from '../components/keys';
import { Icon } from '../components/page/Icon';
import { Keyboard, type KeyState } from '../components/stage/Keyboard';
import { announce } from '../shell/announce';

const QWERTY = [...'qwertyuiopasdfghjklzxcvbnm'];

/** A word being typed. */
export interface Typing {
  typed: string;
  /** Why the last Enter did nothing. */
  problem: string | undefined;
  type: (letter: string) => void;
  erase: () => void;
  submit: () => void;
}

/** A word with a flaw stays on the row to be mended, and costs nothing. */
export function useTyping(
  flawOf: (word: string) => string | undefined,
  onWord: (word: string) => void,
): Typing {
  const typed = useSignal('');
  const problem = useSignal<string | undefined>(undefined);
  const edit = (text: string): void => {
    typed.value = text.slice(0, WORD_LENGTH);
    problem.value = undefined;
  };
  return {
    typed: typed.value,
    problem: problem.value,
    type: (letter) => edit(typed.value + letter),
    erase: () => edit(typed.value.slice(0, -1)),
    submit() {
      const word = typed.value;
      // The second half of a double tap finds the row empty.
      if (word === '') return;
      problem.value = flawOf(word);
      if (problem.value) return announce(problem.value);
      edit('');
      onWord(word);
    },
  };
}

export function WordKeyboard({
  entry,
  states,
}: {
  entry: Typing;
  states?: ReadonlyMap<string, KeyState>;
}): JSX.Element {
  useKeys((event) => {
    const onControl = (event.target as Element).closest?.('a, button');
    // Someone who types has left the control, and their Enter is for the word.
    if (onControl && /^([a-z]|backspace)$/i.test(event.key))
      document.querySelector<HTMLElement>('.stage h1')?.focus();
    if (event.key === 'Backspace') entry.erase();
    else if (event.key === 'Enter' && !onControl && !event.repeat) entry.submit();
    else return;
    event.preventDefault();
  });
  const qwerty = setting('qwerty');
  return (
    <Keyboard
      alphabet={qwerty ? QWERTY : ALPHABET}
      layout={qwerty ? 'qwerty' : undefined}
      states={states}
      reusable
      onLetter={entry.type}
    >
      <button type="button" class="key erase" aria-label="Backspace" onClick={entry.erase}>
        <Icon name="erase" />
      </button>
      <button type="button" class="key enter" aria-label="Enter" onClick={entry.submit}>
        <Icon name="enter" />
      </button>
    </Keyboard>
  );
}
