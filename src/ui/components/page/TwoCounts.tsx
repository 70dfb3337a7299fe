import type { JSX } from 'preact';
import { formatNumber, plural } from '../../../text';
import type { Counts } from '../../../training/schedule/counts';
import { namedCounts } from '../../../wording/counts';
import { Meter } from './Meter';
import './two-counts.css';

export function TwoCounts({ counts }: { counts: Counts }): JSX.Element {
  return (
    <div class="counts">
      {namedCounts(counts).map(({ known, total, noun }) => (
        <div>
          <h2>
            {formatNumber(known)} <span class="muted">of {plural(total, noun)}</span>
          </h2>
          <Meter share={known / total} />
        </div>
      ))}
    </div>
  );
}
