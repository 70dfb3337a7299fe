import type { JSX } from 'preact';
import { GLYPHS } from './sitelen-pona';
import './glyph.css';

/** A word's sitelen pona, one em square. The word always stands beside it, or is named elsewhere. */
export function Glyph({ glyph = '' }: { glyph: string | undefined }): JSX.Element | null {
  const strokes = GLYPHS.get(glyph);
  return strokes ? (
    <svg class="glyph" viewBox="0 0 24 24" aria-hidden="true">
      <path d={strokes} />
    </svg>
  ) : null;
}
