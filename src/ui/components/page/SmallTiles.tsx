import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { isJoiner } from '../../../words/spelling/letters';
import { asWritten } from '../../../words/spelling/script';
import { Spellings } from './lexicon';
import './small-tiles.css';

/** Letters as tiles, within a line of text. An underscore is a blank. */
export function SmallTiles({
  letters,
  label,
}: {
  letters: readonly string[];
  label: string;
}): JSX.Element {
  const words = useContext(Spellings);
  return (
    <span class="pattern" role="img" aria-label={label}>
      {asWritten(letters, words).map((letter) => (
        <span class={isJoiner(letter) ? 'joiner' : undefined}>{letter === '_' ? '' : letter}</span>
      ))}
    </span>
  );
}
