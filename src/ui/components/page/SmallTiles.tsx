import type { JSX } from 'preact';
import { isJoiner } from '../../../words/letters';
import { asWritten } from '../../../words/script';
import './small-tiles.css';

/** Letters as tiles, within a line of text. An underscore is a blank. */
export function SmallTiles({
  letters,
  label,
}: {
  letters: readonly string[];
  label: string;
}): JSX.Element {
  return (
    <span class="pattern" role="img" aria-label={label}>
      {asWritten(letters).map((letter) => (
        <span class={isJoiner(letter) ? 'joiner' : undefined}>{letter === '_' ? '' : letter}</span>
      ))}
    </span>
  );
}
