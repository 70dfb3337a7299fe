import type { JSX } from 'preact';
import { range } from '../../../collections';
import type { Sheet } from '../../../words/preview';

export function FirstRows({
  sheet: { labels, header, rows, column, meaning },
}: {
  sheet: Sheet;
}): JSX.Element {
  const shown = range(labels.length).filter((index) => labels[index] !== '' || index === column);
  const roleOf = (index: number): string =>
    column === 'all' || index === column ? 'words' : index === meaning ? 'meanings' : 'unused';
  const cells = (row: string[]): JSX.Element[] =>
    shown.map((index) => (
      <td class={`as-${roleOf(index)}`} dir="auto">
        {row[index]}
      </td>
    ));
  return (
    <div class="first-rows" tabIndex={0} role="group" aria-label="The first rows">
      <table>
        <thead>
          <tr>
            {shown.map((index) => (
              <th scope="col" class={`as-${roleOf(index)}`}>
                {index + 1}: {roleOf(index)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {header && <tr class="header-row">{cells(header)}</tr>}
          {rows.map((row) => (
            <tr>{cells(row)}</tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
