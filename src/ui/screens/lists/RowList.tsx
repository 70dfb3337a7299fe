import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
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

/** Only the rows in view are drawn, so 20,000 scroll as smoothly as 20. */
export function RowList({ rows, onEdit }: Props): JSX.Element {
  const [scrolled, setScrolled] = useState(0);
  const first = Math.max(0, Math.min(scrolled - ABOVE, rows.length - DRAWN));
  const drawn = rows.slice(first, first + DRAWN);
  return (
    <div
      class="panel row-list scrolling"
      onScroll={({ currentTarget: box }) =>
        setScrolled(Math.floor((rows.length * box.scrollTop) / box.scrollHeight))
      }
    >
      <ul
        style={{ '--above': first, '--below': rows.length - first - drawn.length }}
        aria-label="Rows"
      >
        {drawn.map((row, index) => (
          <li key={first + index}>
            <button onClick={() => onEdit(row)}>
              <bdi>
                <b>{row.form}</b>
              </bdi>{' '}
              <bdi class="muted">{row.meaning}</bdi>
              <Icon name="pen" />
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}
