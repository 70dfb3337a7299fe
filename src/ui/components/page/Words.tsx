import type { ComponentChildren, JSX } from 'preact';
import { useContext, useState } from 'preact/hooks';
import { formatNumber } from '../../../text';
import { lettersOf, spellingOf } from '../../../words/spelling/letters';
import { Glyph } from '../drawings/Glyph';
import { Lexicon } from './lexicon';
import { useShown } from './shown-words';
import './words.css';

const MORE_AT_ONCE = 300;

interface Props {
  words: readonly string[];
  /** A letter to set in bold. */
  mark?: string;
  /** How many to show before "+N". */
  limit?: number;
}

export function Words({ words, mark, limit = 24 }: Props): JSX.Element {
  const [extra, setExtra] = useState(0);
  // "+1" would take the room of the word that it hides.
  const shown = words.length <= limit + extra + 1 ? words : words.slice(0, limit + extra);
  const hidden = words.length - shown.length;
  useShown(shown);
  const infoOf = useContext(Lexicon);
  const [tapped, setTapped] = useState<string | null>(null);
  // The word ends its form, after any article.
  const spell = (word: string, form = word): ComponentChildren => {
    if (!mark) return form;
    const [letters, written] = [lettersOf(word), spellingOf(form)];
    const start = written.length - letters.length;
    return written.map((letter, place) =>
      letters[place - start] === mark ? <b>{letter}</b> : letter,
    );
  };
  return (
    <ul class="words">
      {shown.map((word) => {
        const { form, meaning, glyph } = infoOf?.(word) ?? {};
        if (!meaning) return <li>{spell(word, form)}</li>;
        const open = word === tapped;
        return (
          <li class="meaningful">
            <button
              type="button"
              aria-expanded={open}
              onClick={() => setTapped(open ? null : word)}
            >
              <span>
                <Glyph glyph={glyph} /> <bdi>{spell(word, form)}</bdi>
                {open && <i>: {meaning}</i>}
              </span>
            </button>
          </li>
        );
      })}
      {hidden > 0 && (
        <li class="more">
          <button type="button" onClick={() => setExtra(extra + MORE_AT_ONCE)}>
            +{formatNumber(hidden)}
            <span class="spoken"> more words</span>
          </button>
        </li>
      )}
    </ul>
  );
}
