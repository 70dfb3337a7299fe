import type { JSX } from 'preact';
import { range } from '../../../collections';
import type { Sheet } from '../../../words/preview';
import type { ReadOptions } from '../../../words/read';
import { Select, Toggle } from '../../components/forms/Fields';
import './lists.css';

/** The encodings that spreadsheets still save in. */
const ENCODINGS: Record<string, string> = {
  'utf-8': 'Unicode (UTF-8)',
  'utf-16le': 'Unicode (UTF-16)',
  'windows-1252': 'Western European',
  macintosh: 'Western, from a Mac',
  'windows-1250': 'Central European',
  'windows-1251': 'Cyrillic',
  'koi8-r': 'Cyrillic (KOI8)',
  'windows-1253': 'Greek',
  'windows-1254': 'Turkish',
  'windows-1255': 'Hebrew',
  'windows-1256': 'Arabic',
  'windows-1257': 'Baltic',
  'windows-1258': 'Vietnamese',
  'windows-874': 'Thai',
  shift_jis: 'Japanese',
  gbk: 'Chinese, simplified',
  big5: 'Chinese, traditional',
  'euc-kr': 'Korean',
};

function FirstRows({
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

interface Props {
  sheet: Sheet | undefined;
  /** What was used, if the list is a text file. */
  encoding: string | undefined;
  options: ReadOptions;
  onChange: (options: ReadOptions) => void;
}

/** Shows each guess that the reader made, and lets it be changed. */
export function Steering({ sheet, encoding, options, onChange }: Props): JSX.Element {
  const change = (changed: ReadOptions): void => onChange({ ...options, ...changed });
  const numbers = sheet?.labels.flatMap((label, index) => (label ? String(index + 1) : [])) ?? [];
  const format = (choice: string): string =>
    ({ all: 'every column', none: 'none' })[choice] ??
    `${choice}: ${sheet!.labels[Number(choice) - 1]}`;
  const column =
    options.column ?? (sheet?.column === 'all' ? 'all' : String((sheet?.column ?? 0) + 1));
  return (
    <>
      {sheet && sheet.rows.length > 0 && <FirstRows sheet={sheet} />}
      {sheet && numbers.length > 1 && (
        <Select
          label="Column of words"
          value={column}
          options={[...numbers, 'all']}
          format={format}
          onChange={(choice) =>
            change({
              column: choice,
              meaning: options.meaning === choice ? undefined : options.meaning,
            })
          }
        />
      )}
      {sheet && numbers.length > 1 && column !== 'all' && (
        <Select
          label="Column of meanings"
          value={
            options.meaning ?? (sheet.meaning === undefined ? 'none' : String(sheet.meaning + 1))
          }
          options={[...numbers.filter((number) => number !== column), 'none']}
          format={format}
          onChange={(meaning) => change({ column, meaning })}
        />
      )}
      {sheet && !sheet.fixedHeader && (
        <Toggle
          label="The first row is a header"
          checked={options.header ?? !!sheet.header}
          onChange={(header) => change({ header })}
        />
      )}
      {sheet?.headings !== undefined && (
        <Toggle
          label="The headings are the words"
          checked={options.headings ?? sheet.headings}
          onChange={(headings) => change({ headings, column: undefined, meaning: undefined })}
        />
      )}
      {encoding && (
        <Select
          label="Encoding"
          value={options.encoding ?? encoding}
          options={Object.keys(ENCODINGS)}
          format={(name) => ENCODINGS[name] ?? name}
          onChange={(choice) => change({ encoding: choice })}
        />
      )}
      <Toggle
        label="Fold accents"
        help="Counts é as e and ñ as n."
        checked={!!options.foldAccents}
        onChange={(foldAccents) => change({ foldAccents })}
      />
    </>
  );
}
