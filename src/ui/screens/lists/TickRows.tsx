import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { plural } from '../../../text';
import { rowsOf, type Vocabulary } from '../../../words/gloss';
import { TextField } from '../../components/forms/Fields';

const AT_ONCE = 50;

interface Props {
  list: Vocabulary;
  unticked: string[] | undefined;
  onChange: (unticked: string[]) => void;
}

/** Rows with no meaning come first, as a heading or a title is likeliest among them. */
function Rows({ list, unticked = [], onChange }: Props): JSX.Element {
  const [sought, setSought] = useState('');
  const [limit, setLimit] = useState(AT_ONCE);
  const rows = useMemo(
    () =>
      list.words
        .flatMap((word) => rowsOf(list, word))
        .sort((a, b) => Number(!!a[1]) - Number(!!b[1])),
    [list],
  );
  const start = sought.trim().toLowerCase();
  const found = start ? rows.filter(([form]) => form.toLowerCase().includes(start)) : rows;
  const toggle = (form: string): void =>
    onChange(
      unticked.includes(form) ? unticked.filter((other) => other !== form) : [...unticked, form],
    );
  return (
    <>
      {rows.length > AT_ONCE && <TextField label="Find a row" value={sought} onInput={setSought} />}
      <div class="tick-rows">
        {found.slice(0, limit).map(([form, meaning]) => (
          <label key={form}>
            <input
              type="checkbox"
              checked={!unticked.includes(form)}
              onChange={() => toggle(form)}
            />
            <bdi>
              <b>{form}</b>
            </bdi>{' '}
            <bdi class="muted">{meaning}</bdi>
          </label>
        ))}
      </div>
      {found.length > limit && (
        <button class="button" onClick={() => setLimit(limit + 4 * AT_ONCE)}>
          {plural(found.length - limit, 'more row')}
        </button>
      )}
    </>
  );
}

export function TickRows(props: Props): JSX.Element {
  const [open, setOpen] = useState(!!props.unticked?.length);
  return open ? (
    <Rows {...props} />
  ) : (
    <button class="button" onClick={() => setOpen(true)}>
      Untick some rows
    </button>
  );
}
