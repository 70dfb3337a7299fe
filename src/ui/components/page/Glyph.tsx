import type { JSX } from 'preact';
import './glyph.css';

/** A word's sitelen pona. The word always stands beside it, or is named elsewhere. */
export function Glyph({ glyph }: { glyph: string | undefined }): JSX.Element | null {
  return glyph ? <span class="glyph" aria-hidden="true" data-glyph={glyph} /> : null;
}
