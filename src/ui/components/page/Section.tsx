import type { ComponentChildren, JSX } from 'preact';
import { formatNumber } from '../../../text';
import './section.css';

interface Props {
  title: string;
  /** How many items there are, and where all can be seen. */
  all?: number;
  to?: string;
  children: ComponentChildren;
}

export function Section({ title, all, to, children }: Props): JSX.Element {
  return (
    <section class="column close titled">
      <header>
        <h2>{title}</h2>
        {to && all !== undefined && (
          <a href={to}>
            All {formatNumber(all)}
            <span class="spoken"> of {title}</span>
          </a>
        )}
      </header>
      {children}
    </section>
  );
}
