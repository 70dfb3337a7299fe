import type { ComponentChildren, JSX } from 'preact';
import './figures.css';

type Row = readonly [ComponentChildren, ...ComponentChildren[]];

/** Names with their values: one to a line, or as `large` figures side by side. */
export function Facts({ rows, large }: { rows: readonly Row[]; large?: boolean }): JSX.Element {
  return (
    <dl class={large ? 'figures' : 'facts'}>
      {rows.map(([name, value]) => (
        <div>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** The first cell of each row is its heading. */
export function Table({ head, rows }: { head?: Row; rows: readonly Row[] }): JSX.Element {
  return (
    <table class="table">
      {head && (
        <thead>
          <tr>
            {head.map((name) => (
              <th>{name}</th>
            ))}
          </tr>
        </thead>
      )}
      <tbody>
        {rows.map(([name, ...cells]) => (
          <tr>
            <th scope="row">{name}</th>
            {cells.map((cell) => (
              <td>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
