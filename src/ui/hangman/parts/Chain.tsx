import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { changeSetting, setting } from '../../../app/store/settings';
import { LONG_CHAIN } from '../../../games/hangman/course/chains';
import { type HangmanCourse, TOKI_PONA_DECK } from '../../../games/hangman/course/course';
import { mnemonicFor } from '../../../wording/hangman/mnemonics';
import { lettersOf } from '../../../words/letters';
import { AS_TYPED } from '../../components/forms/as-typed';
import { Icon } from '../../components/page/Icon';
import '../../components/forms/forms.css';
import './chain.css';

const MAX_MNEMONIC = 120;

/** The letters in turn: those before `next` are spent, and `next` is lit. */
export function Chain({
  letters,
  next,
}: {
  letters: readonly string[];
  next?: string;
}): JSX.Element {
  const at = next === undefined ? -1 : letters.indexOf(next);
  return (
    <span class="chain" role="img" aria-label={letters.join(', ')}>
      {letters.map((letter, index) => (
        <b class={index === at ? 'next' : index < at ? 'spent' : undefined}>{letter}</b>
      ))}
    </span>
  );
}

/** With each word's first letter in bold, up to the meaning in brackets. */
function Initials({ text }: { text: string }): JSX.Element {
  const [words = '', ...meaning] = text.split('(');
  return (
    <span>
      {words
        .split(/(?<= )/)
        .map((word) => [<b>{lettersOf(word)[0]}</b>, lettersOf(word).slice(1).join('')])}
      {meaning.length > 0 && <span class="muted">({meaning.join('(')}</span>}
    </span>
  );
}

interface MnemonicProps {
  course: HangmanCourse;
  chain: readonly string[];
}

/** Only toki pona has them. The user's own wording is a setting, so it is in the backup. */
export function Mnemonic({ course, chain }: MnemonicProps): JSX.Element | null {
  const [editing, setEditing] = useState(false);
  if (course.deck !== TOKI_PONA_DECK || chain.length < LONG_CHAIN) return null;
  const key = `mnemonic:${chain.join('')}` as const;
  const text = setting(key)?.trim() || mnemonicFor(chain, course.list);
  return editing ? (
    <form class="mnemonic" onSubmit={(event) => (event.preventDefault(), setEditing(false))}>
      <input
        type="text"
        aria-label="Your mnemonic"
        ref={(input) => input?.focus()}
        defaultValue={text}
        maxLength={MAX_MNEMONIC}
        {...AS_TYPED}
        onInput={({ currentTarget }) => void changeSetting(key, currentTarget.value)}
      />
      <button class="button">Done</button>
    </form>
  ) : (
    <button class="mnemonic" onClick={() => setEditing(true)}>
      <Initials text={text} />
      <Icon name="pen" />
      <span class="spoken">Rewrite this mnemonic</span>
    </button>
  );
}
