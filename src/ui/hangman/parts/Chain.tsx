import type { JSX } from 'preact';
import { LONG_CHAIN } from '../../../games/hangman/course/chains';
import { type HangmanCourse, TOKI_PONA_DECK } from '../../../games/hangman/course/course';
import { mnemonicFor } from '../../../wording/hangman/mnemonics';
import { lettersOf } from '../../../words/spelling/letters';
import { useShown } from '../../components/page/shown-words';
import { Rewritable } from './Rewritable';
import './chain.css';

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
  useShown(words.match(/\p{L}+/gu) ?? []);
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

/** Only toki pona has them. */
export function Mnemonic({ course, chain }: MnemonicProps): JSX.Element | null {
  if (course.deck !== TOKI_PONA_DECK || chain.length < LONG_CHAIN) return null;
  return (
    <Rewritable
      noun="mnemonic"
      settingKey={`mnemonic:${chain.join('')}`}
      shipped={mnemonicFor(chain, course)}
      show={(text) => <Initials text={text} />}
    />
  );
}
