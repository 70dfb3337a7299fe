import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { randomId } from '../../../app/clock';
import { chooseDeck } from '../../../app/deck/choice';
import { readListInWorker } from '../../../app/read-list';
import type { Draft } from '../../../app/store/drafts';
import { deleteList, loadUserList, saveEdit } from '../../../app/store/lists';
import type { ListAddress, UserList } from '../../../app/store/lists';
import { plural } from '../../../text';
import type { ListContent } from '../../../words/join-edits';
import type { Reading } from '../../../words/read';
import { describeSkipped } from '../../../words/skipped';
import { writeWordList } from '../../../words/write';
import { Confirm } from '../../components/forms/Confirm';
import { Drafted } from '../../components/forms/Drafted';
import { FileField, Problem, Select, TextField, Toggle } from '../../components/forms/Fields';
import { useTask } from '../../components/hooks';
import { Page } from '../../components/page/Page';
import { Toned } from '../../components/page/Toned';
import { Words } from '../../components/page/Words';
import { Await } from '../../components/tasks/TaskStatus';
import { USER_LISTS } from '../../decks';
import { NotFound } from '../../shell/NotFound';
import { href, replace } from '../../shell/router';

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
      {skipped.map((reason) => (
        <p class="muted">{describeSkipped(reason)}</p>
      ))}
      {notes.map((note) => (
        <p>
          <Toned tone="caution">{note}</Toned>
        </p>
      ))}
    </>
  );
}

interface Typed {
  name: string;
  text: string;
  /** Read in place of the text, which stays in case the file was a mistake. */
  file?: File;
  column?: string;
  fold: boolean;
  /** The list as it was when this edit began. */
  opened: ListContent | null;
}

function addressOf(id: string): ListAddress {
  return { id, deck: USER_LISTS.deckOf(id) };
}

function untouched(list: UserList | null): Typed {
  const editable = list !== null && list.words.length <= MAX_EDITABLE_WORDS;
  const text = editable ? writeWordList(list.words, list.glosses) : '';
  return { name: list?.name ?? '', text, fold: false, opened: editable ? list : null };
}

function Editor({ list, draft }: { list: UserList | null; draft: Draft<Typed> }): JSX.Element {
  const tooLong = list !== null && list.words.length > MAX_EDITABLE_WORDS;
  const initial = useMemo(() => untouched(list), []);
  const typed = draft.content.value ?? initial;
  const { name, column, fold } = typed;
  const edit = (change: Partial<Typed>): void => draft.keep({ ...typed, ...change });
  // Kept from the last good reading, so that a bad choice of column can be taken back.
  const columns = useSignal<Pick<Reading, 'columns' | 'column'> | null>(null);

  const given = typed.file instanceof File ? typed.file : typed.text;
  const blank = typeof given === 'string' && given.trim() === '';
  const task = useTask(
    async (job) => {
      if (blank) return null;
      return (columns.value = await readListInWorker(given, { column, foldAccents: fold }, job));
    },
    [given, column, fold],
  );
  const state = task.state.value;
  const content = state.status === 'done' ? (state.value ?? (tooLong ? list : null)) : null;

  const setSource = (source: Partial<Typed>): void => {
    columns.value = null;
    edit({ file: undefined, column: undefined, ...source });
  };
  const save = (): void => {
    if (!content) return;
    const address = addressOf(list?.id ?? randomId());
    const { words, glosses } = content;
    const edited = { name: name.trim().slice(0, MAX_NAME) || 'My words', words, glosses };
    void saveEdit(address, typed.opened, edited);
    draft.keep(null);
    void chooseDeck(address.deck);
    replace(href());
  };

  const known = columns.value;
  return (
    <Page title={list ? 'Edit a word list' : 'Add a word list'} back={href('courses')}>
      <div class="panel">
        <TextField
          label="Name"
          value={name}
          placeholder="My words"
          onInput={(value) => edit({ name: value })}
        />
        <label for="words">Words</label>
        <textarea
          id="words"
          rows={6}
          autocapitalize="none"
          spellcheck={false}
          aria-describedby="words-help"
          value={typed.text}
          onInput={({ currentTarget }) => setSource({ text: currentTarget.value })}
        />
        <p id="words-help" class="muted">
          {typeof given !== 'string'
            ? `Reading ${given.name}${typed.text && ', in place of the words above'}.`
            : tooLong
              ? 'This list is too long to edit here. Replace it, or change single words in House rules.'
              : 'One word a line, "word – meaning", CSV, JSON, an Anki export or a Hunspell dictionary.'}
        </p>
        <FileField
          label="Pick a file"
          onFile={(file) => setSource({ file, name: name || file.name.replace(/\.\w+$/, '') })}
        />
        {typeof given !== 'string' && typed.text !== '' && (
          <button class="button" onClick={() => setSource({})}>
            Use the words above instead
          </button>
        )}
      </div>
      {!blank && (
        <section class="panel" aria-label="Preview">
          {state.status === 'failed' ? (
            <Problem>{state.message}</Problem>
          ) : (
            <div class="column close">
              <Await task={task}>{(reading) => reading && <Preview reading={reading} />}</Await>
            </div>
          )}
          {known && known.columns.length > 1 && (
            <Select
              label="Column"
              value={column ?? (known.column === 'all' ? 'all' : String(known.column + 1))}
              options={[...known.columns.map((_, index) => String(index + 1)), 'all']}
              format={(choice) =>
                choice === 'all'
                  ? 'every column'
                  : `${choice}: ${known.columns[Number(choice) - 1]}`
              }
              onChange={(value) => edit({ column: value })}
            />
          )}
          <Toggle
            label="Fold accents"
            help="Counts é as e and ñ as n."
            checked={fold}
            onChange={(value) => edit({ fold: value })}
          />
        </section>
      )}
      <button class="button primary" disabled={!content} onClick={save}>
        Save and solve
      </button>
      {draft.content.value && (
        <Confirm
          label="Discard these changes"
          question="Discard what you have typed?"
          action="Discard"
          onConfirm={() => draft.keep(null)}
        >
          Until you do, it waits here for you, even if you leave.
        </Confirm>
      )}
      {list && (
        <Confirm
          label="Delete this list"
          question={`Delete ${list.name}?`}
          action="Delete"
          onConfirm={() =>
            void deleteList(addressOf(list.id), list.name).then(() => replace(href('courses')))
          }
        >
          Its words, courses and games are removed for good. Your past answers stay in the log, with
          any words that they name.
        </Confirm>
      )}
    </Page>
  );
}

export function ListEditor({ path: [id] }: { path: string[] }): JSX.Element {
  const task = useTask(async () => (id === undefined ? null : loadUserList(id)), [id]);
  return (
    <Await task={task}>
      {(list) =>
        list === undefined ? (
          <NotFound />
        ) : (
          <Drafted<Typed> name={`list:${list ? addressOf(list.id).deck : 'new'}`}>
            {(draft) => <Editor key={id} list={list} draft={draft} />}
          </Drafted>
        )
      }
    </Await>
  );
}
