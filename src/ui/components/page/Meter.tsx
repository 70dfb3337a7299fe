import type { JSX } from 'preact';
import './meter.css';

/** A bar that only repeats figures written beside it. */
export function Meter({ share }: { share: number }): JSX.Element {
  return (
    <span class="meter" aria-hidden="true">
      <span style={{ translate: `${100 * share - 100}%` }} />
    </span>
  );
}
