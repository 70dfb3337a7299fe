import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { compareText } from '../../../text';
import type { Example } from '../../../words/example/match';
import type { ListPreview } from '../../../words/preview';
import type { ReadOptions } from '../../../words/read';
import { Select, Toggle } from '../../components/forms/Fields';
import { FirstRows } from './FirstRows';
import { PairFields } from './PairFields';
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

const SEPARATORS: Record<string, string> = {
  '\t': 'tab',
  ',': 'comma',
  ';': 'semicolon',
  '|': 'bar',
  '–': 'dash, = or ": "',
  ':': 'colon',
  ' / ': 'slash with spaces',
  '/': 'slash',
  ' (': 'bracket',
  ' ': 'space',
  '': 'none',
};

/** Each is offered where the list has an entry that it would change. */
const STYLES = {
  articles: 'Leave articles out of the guessing',
  keepPhrases: 'Keep phrases',
  allForms: 'Keep every spelling or form',
} as const;

/** A change of table makes these stale. */
const AFRESH = { column: undefined, meaning: undefined, header: undefined };

interface Props {
  preview: ListPreview;
  /** The game has no use for phrases. */
  wordsOnly: boolean;
  options: ReadOptions;
  onChange: (options: ReadOptions) => void;
}

export function FoldAccents(props: {
  checked: boolean;
  onChange: (checked: boolean) => void;
}): JSX.Element {
  return (
    <Toggle
      label="Fold accents"
      help="In a game, e finds é and n finds ñ. The words keep their spelling."
      {...props}
    />
  );
}

/** An example takes the place of the choices that were made before it. */
export function Steering(props: Props): JSX.Element {
  const {
    preview: { sheet },
    wordsOnly,
    options,
    onChange,
  } = props;
  const [typed, setTyped] = useState<string[]>(options.example ?? []);
  const [hasChosen] = useState(
    Object.keys(options).some((key) => !['example', 'foldAccents'].includes(key)),
  );
  const steer = ([word, meaning]: [string, string]): void => {
    setTyped([word, meaning]);
    const example: Example | undefined =
      word.trim() && meaning.trim() ? [word.trim(), meaning.trim()] : undefined;
    if (example ?? options.example)
      onChange({ foldAccents: options.foldAccents, encoding: options.encoding, example });
  };
  const { column, meaning } = sheet ?? {};
  return (
    <>
      {!wordsOnly && [
        <p class="muted">Not right? Type one word and its meaning.</p>,
        <PairFields labels={['One word', 'Its meaning']} values={typed} onInput={steer} />,
      ]}
      {typeof column === 'number' && meaning !== undefined && (
        <button
          class="button"
          onClick={() =>
            onChange({ ...options, column: String(meaning + 1), meaning: String(column + 1) })
          }
        >
          Swap
        </button>
      )}
      <details open={hasChosen}>
        <summary>More choices</summary>
        <div class="column close">
          {sheet && sheet.rows.length > 0 && <FirstRows sheet={sheet} />}
          <Choices {...props} />
        </div>
      </details>
    </>
  );
}

/** Shows each guess that the reader made, and lets it be changed. */
function Choices({
  preview: { sheet, reading },
  wordsOnly,
  options,
  onChange,
}: Props): JSX.Element {
  const { sheets = [], separators = [], encoding = options.encoding } = sheet ?? {};
  const part = sheet?.fields ? 'Field' : 'Column';
  const change = (changed: ReadOptions): void => onChange({ ...options, ...changed });
  const numbers = sheet?.labels.flatMap((label, index) => (label ? String(index + 1) : [])) ?? [];
  const format = (choice: string): string =>
    ({ all: 'every column', none: 'none' })[choice] ??
    `${choice}: ${sheet!.labels[Number(choice) - 1]}`;
  const column =
    options.column ?? (sheet?.column === 'all' ? 'all' : String((sheet?.column ?? 0) + 1));
  return (
    <>
      {sheets.length > 1 && (
        <Select
          label="Sheet"
          value={options.sheet ?? sheets[0]!}
          options={sheets.toSorted(compareText)}
          onChange={(name) => change({ ...AFRESH, sheet: name })}
        />
      )}

      {separators.length > 1 && (
        <Select
          label="Separator"
          value={options.separator ?? separators[0]!}
          options={Object.keys(SEPARATORS).filter((sign) => separators.includes(sign))}
          format={(sign) => SEPARATORS[sign] ?? sign}
          onChange={(separator) => change({ ...AFRESH, separator })}
        />
      )}
      {sheet && numbers.length > 1 && (
        <Select
          label={`${part} of words`}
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
          label={`${part} of meanings`}
          value={
            options.meaning ?? (sheet.meaning === undefined ? 'none' : String(sheet.meaning + 1))
          }
          options={[...numbers.filter((number) => number !== column), 'none']}
          format={format}
          onChange={(meaning) => change({ column, meaning })}
        />
      )}
      {sheet && !sheet.names?.length && (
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
          onChange={(headings) => change({ ...AFRESH, headings })}
        />
      )}
      {(Object.keys(STYLES) as (keyof typeof STYLES)[]).map(
        (kind) =>
          reading?.noticed[kind] &&
          !(wordsOnly && kind === 'keepPhrases') && (
            <Toggle
              key={kind}
              label={STYLES[kind]}
              help={`As in "${reading.noticed[kind]}".`}
              checked={options[kind] ?? !!reading.style[kind]}
              onChange={(on) => change({ [kind]: on })}
            />
          ),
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
      <FoldAccents
        checked={!!options.foldAccents}
        onChange={(foldAccents) => change({ foldAccents })}
      />
    </>
  );
}
