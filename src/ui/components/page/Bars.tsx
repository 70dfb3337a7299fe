import type { JSX } from 'preact';
import { sumBy } from '../../../collections';
import './bars.css';

export interface Bar {
  label: string;
  /** What it stands for, in words. */
  text: string;
  /** From the bottom up, one for each series. Empty where there is nothing to show, which is not zero. */
  parts: number[];
  /** Below 1 for a bar that covers less time than the others. */
  width?: number;
}

/** More bars than this have room for only the first and last of their labels. */
const MAX_LABELS = 7;

export function Bars({
  title,
  bars,
  series = [],
  decimals = 0,
}: {
  decimals?: number;
  title: string;
  bars: Bar[];
  series?: string[];
}): JSX.Element {
  const totalOf = ({ parts }: Bar): number => sumBy(parts, (part) => part);
  const top = Math.max(1, ...bars.map(totalOf));
  const labelled = bars.length > MAX_LABELS ? [bars[0]!, bars.at(-1)!] : bars;
  return (
    <figure class="chart">
      <ol aria-label={title}>
        {bars.map((bar) => (
          <li>
            <span class="spoken">{bar.text}</span>
            <b aria-hidden="true">{bar.parts.length > 0 ? totalOf(bar).toFixed(decimals) : '–'}</b>
            {bar.parts
              .map((part, index) => (
                <span
                  class={`series-${index}`}
                  style={{ '--share': part / top, '--width': bar.width ?? 1 }}
                />
              ))
              .reverse()}
          </li>
        ))}
      </ol>
      <p class={labelled === bars ? 'labels' : 'labels ends'} aria-hidden="true">
        {labelled.map(({ label }) => (
          <span>{label}</span>
        ))}
      </p>
      <figcaption>
        <span>{title}</span>
        {series.map((name, index) => (
          <span>
            <span class={`series-${index}`} /> {name}
          </span>
        ))}
      </figcaption>
    </figure>
  );
}
