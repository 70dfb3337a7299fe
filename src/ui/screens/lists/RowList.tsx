import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { ListRow } from '../../../words/rows';
import { Icon } from '../../components/page/Icon';
import './lists.css';

/** More than the box has room for, so that none is missing while it scrolls. */
const DRAWN = 24;
const ABOVE = 6;

interface Props {
  rows: readonly ListRow[];
  onEdit: (row: ListRow) => void;
}

/** Memoized, so that scrolling draws only the rows that come into view. */
function Row({ row, onEdit }: { row: ListRow } & Pick<Props, 'onEdit'>): JSX.Element {
  return useMemo(
    () => (
      <li>
        <button onClick={() => onEdit(row)}>
          <bdi>
            <b>{row.form}</b>
          </bdi>{' '}
          <bdi class="muted">{row.meaning}</bdi>
          <Icon name="pen" />
        </button>
      </li>
    ),
    [row, onEdit],
  );
}

/** Only the rows in view are drawn, so 20,000 scroll as smoothly as 20. */
export function RowList({ rows, onEdit }: Props): JSX.Element {
  const [scrolled, setScrolled] = useState(0);
  const first = Math.max(0, Math.min(scrolled - ABOVE, rows.length - DRAWN));
  const drawn = rows.slice(first, first + DRAWN);
  const below = rows.length - first - drawn.length;
  return (
    <div
      class="panel row-list scrolling"
      onScroll={({ currentTarget: { scrollTop, scrollHeight } }) =>
        setScrolled(Math.floor((rows.length * scrollTop) / scrollHeight))
      }
    >
      <ul
        // Not custom properties: rows inherit those, and would all be restyled in each frame.
        style={{ paddingBlock: `calc(${first} * var(--row)) calc(${below} * var(--row))` }}
        aria-label="Rows"
      >
        {drawn.map((row, index) => (
          <Row key={first + index} row={row} onEdit={onEdit} />
        ))}
      </ul>
    </div>
  );
}
