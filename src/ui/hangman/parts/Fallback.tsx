import type { JSX } from 'preact';
import { FALLBACK_RULE } from '../../../wording/hangman/positions';

export function Fallback(): JSX.Element {
  return (
    <p>
      <b>Mind gone blank?</b> List the words that fit, and {FALLBACK_RULE}.
    </p>
  );
}
