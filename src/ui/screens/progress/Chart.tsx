import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatNumber } from '../../../text';
import { Table } from '../../components/page/Facts';

/** Dots would blur into the line beyond this many. */
const MAX_DOTS = 16;

export interface Point {
  label: string;
  /** For the table, where the point stands for several days. */
  span?: string;
  /** Null where there is nothing to show, which is not the same as zero. */
  value: number | null;
  /** The value in words, for the table. */
  text: string;
  /** The part of a bar to fill in strongly. */
  part?: number;
}

interface Props {
  title: string;
  /** The chart's message in a sentence. */
  summary: string;
  kind: 'line' | 'bars';
  points: Point[];
  /** The top of the scale; by default a round number that fits. */
  top?: number;
}

function roundTop(highest: number): number {
  const unit = 10 ** Math.floor(Math.log10(Math.max(2, highest)));
  return Math.max(2, [1, 2, 4, 6, 8, 10].find((step) => step * unit >= highest)! * unit);
}

/** Every chart's figures, as text. The table is drawn only when asked for. */
export function Figures({ title, rows }: { title: string; rows: [string, string][] }): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        As a table<span class="spoken">: {title}</span>
      </summary>
      {open && <Table rows={rows} />}
    </details>
  );
}

function Line({ points, top }: { points: Point[]; top: number }): JSX.Element {
  const spots = points.flatMap(({ value }, index) =>
    value === null
      ? []
      : `${points.length > 1 ? (100 * index) / (points.length - 1) : 50},${100 - (100 * value) / top}`,
  );
  // Zero-length strokes stay round when the picture is stretched, where circles would not.
  const dots = (spots.length > MAX_DOTS ? spots.slice(-1) : spots).map((spot) => `M${spot}h0`);
  return (
    <>
      <polyline points={spots.join(' ')} />
      <path class="dots" d={dots.join('')} />
    </>
  );
}

function Bars({ points, top }: { points: Point[]; top: number }): JSX.Element {
  const width = 100 / points.length;
  const bar = (value: number, index: number, kind: string): JSX.Element => (
    <rect
      class={kind}
      x={(index + 0.15) * width}
      width={0.7 * width}
      y={100 - (100 * value) / top}
      height={(100 * value) / top}
    />
  );
  return (
    <>
      {points.map(({ value, part }, index) => (
        <>
          {part !== undefined && bar(value ?? 0, index, 'whole')}
          {bar(part ?? value ?? 0, index, 'part')}
        </>
      ))}
    </>
  );
}

export function Chart({ title, summary, kind, points, top: givenTop }: Props): JSX.Element {
  const top = givenTop ?? roundTop(Math.max(...points.map(({ value }) => value ?? 0)));
  return (
    <section class="panel">
      <h2>{title}</h2>
      <p class="muted">{summary}</p>
      <div class="chart" aria-hidden="true">
        <div class="scale">
          {[top, top / 2, 0].map((tick) => (
            <span>{Number.isInteger(tick) ? formatNumber(tick) : '\u00a0'}</span>
          ))}
        </div>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          <path class="grid" d="M0 0h100M0 50h100M0 100h100" />
          {kind === 'line' ? (
            <Line points={points} top={top} />
          ) : (
            <Bars points={points} top={top} />
          )}
        </svg>
        <div class="ends">
          <span>{points[0]?.label}</span>
          <span>{points.at(-1)?.label}</span>
        </div>
      </div>
      <Figures
        title={title}
        rows={points
          .filter(({ value }) => value !== null)
          .map(({ label, span, text }) => [span ?? label, text])}
      />
    </section>
  );
}
