import type { JSX } from 'preact';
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
        <span>{letter === '_' ? '' : letter}</span>
      ))}
    </span>
  );
}
