import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { randomId } from '../../app/clock';
import { chooseDeck } from '../../app/deck';
import { deckOfList, deleteList, ownList, saveList } from '../../app/lists';
import type { OwnList } from '../../app/lists';
import { readList } from '../../app/read-list';
import { plural } from '../../text';
import type { Reading } from '../../words/read';
import { describeSkipped } from '../../words/skipped';
import { writeWordList } from '../../words/write';
import { Confirm } from '../components/Confirm';
import { FileField, Problem, Select, TextField, Toggle } from '../components/Fields';
import { NotFound } from '../components/NotFound';
import { Page } from '../components/Page';
import { Toned } from '../components/Stage';
import { Await } from '../components/TaskStatus';
import { Words } from '../components/Words';
import { useTask } from '../hooks';
import { href, replace } from '../router';

/** A text box with more lines than this makes a phone stutter. */
const MAX_EDITABLE_WORDS = 20_000;
const MAX_NAME = 60;

function Preview({ reading }: { reading: Reading }): JSX.Element {
  const { words, alphabet, glosses, duplicates, skipped, notes } = reading;
  const [example] = Object.entries(glosses);
  return (
    <>
      <h2>
        {plural(words.length, 'word')}, {plural(alphabet.length, 'letter')}
      </h2>
      <Words words={words} limit={12} />
      {example && (
        <p class="muted">
          {plural(Object.keys(glosses).length, 'meaning')}, such as {example[0]}: {example[1]}
        </p>
      )}
      {duplicates > 0 && <p class="muted">Merged {plural(duplicates, 'duplicate')}.</p>}
      {skipped.map((own) => (
        <p class="muted">{describeSkipped(own)}</p>
      ))}
      {notes.map((note) => (
        <p>
          <Toned tone="caution">{note}</Toned>
        </p>
      ))}
    </>
  );
}

function Editor({ list }: { list: OwnList | null }): JSX.Element {
  const id = useMemo(() => list?.id ?? randomId(), []);
  const tooLong = list !== null && list.words.length > MAX_EDITABLE_WORDS;
  const name = useSignal(list?.name ?? '');
  const source = useSignal<File | string>(
    useMemo(() => (list && !tooLong ? writeWordList(list.words, list.glosses) : ''), []),
  );
  const column = useSignal<string | undefined>(undefined);
  // Kept from the last good reading, so that a bad choice of column can be taken back.
  const columns = useSignal<Pick<Reading, 'columns' | 'column'> | null>(null);
  const fold = useSignal(false);

  const given = source.value;
  const blank = typeof given === 'string' && given.trim() === '';
  const task = useTask(
    async (job) => {
      if (blank) return null;
      return (columns.value = await readList(
        given,
        { column: column.value, foldAccents: fold.value },
        job,
      ));
    },
    [given, column.value, fold.value],
  );
  const state = task.state.value;
  const content = state.status === 'done' ? (state.value ?? (tooLong ? list : null)) : null;

  const setSource = (next: File | string): void => {
    source.value = next;
    column.value = undefined;
    columns.value = null;
    if (typeof next !== 'string') name.value ||= next.name.replace(/\.\w+$/, '');
  };
  const save = (): void => {
    if (!content) return;
    const { words, glosses } = content;
    void saveList({
      id,
      name: name.value.trim().slice(0, MAX_NAME) || 'My words',
      words,
      glosses,
      deleted: false,
    });
    void chooseDeck(deckOfList(id));
    replace(href());
  };

  const known = columns.value;
  return (
    <Page title={list ? 'Edit a word list' : 'Add a word list'} back={href('courses')}>
      <div class="panel">
        <TextField
          label="Name"
          value={name.value}
          placeholder="My words"
          onInput={(value) => (name.value = value)}
        />
        <label for="words">Words</label>
        <textarea
          id="words"
          rows={6}
          autocapitalize="none"
          spellcheck={false}
          aria-describedby="words-help"
          value={typeof given === 'string' ? given : ''}
          onInput={({ currentTarget }) => setSource(currentTarget.value)}
        />
        <p id="words-help" class="muted">
          {typeof given !== 'string'
            ? `Reading ${given.name}.`
            : tooLong
              ? 'This list is too long to edit here. Replace it, or change single words in House rules.'
              : 'One word a line, "word – meaning", CSV, JSON, an Anki export or a Hunspell dictionary.'}
        </p>
        <FileField label="Pick a file" onFile={setSource} />
      </div>
      {!blank && (
        <section class="panel" aria-label="Preview">
          {state.status === 'failed' ? (
            <Problem>{state.message}</Problem>
          ) : (
            // In a box of its own, or its spinner would hide the fields that start a new reading.
            <div class="column close">
              <Await task={task}>{(reading) => reading && <Preview reading={reading} />}</Await>
            </div>
          )}
          {known && known.columns.length > 1 && (
            <Select
              label="Column"
              value={column.value ?? (known.column === 'all' ? 'all' : String(known.column + 1))}
              options={[...known.columns.map((_, index) => String(index + 1)), 'all']}
              format={(own) =>
                own === 'all' ? 'every column' : `${own}: ${known.columns[Number(own) - 1]}`
              }
              onChange={(value) => (column.value = value)}
            />
          )}
          <Toggle
            label="Fold accents"
            help="Counts é as e and ñ as n."
            checked={fold.value}
            onChange={(value) => (fold.value = value)}
          />
        </section>
      )}
      <button class="button primary" disabled={!content} onClick={save}>
        Save and solve
      </button>
      {list && (
        <Confirm
          label="Delete this list"
          question={`Delete ${list.name}?`}
          action="Delete"
          onConfirm={() => void deleteList(list).then(() => replace(href('courses')))}
        >
          Its words are removed for good. Your past answers stay in the log.
        </Confirm>
      )}
    </Page>
  );
}

export function ListEditor({ path: [id] }: { path: string[] }): JSX.Element {
  const task = useTask(async () => (id === undefined ? null : ownList(id)), [id]);
  return (
    <Await task={task}>
      {(list) => (list === undefined ? <NotFound /> : <Editor key={id} list={list} />)}
    </Await>
  );
}
