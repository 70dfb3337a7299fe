import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { randomId } from '../../../app/clock';
import { deckId } from '../../../app/deck/choice';
import { withoutRows } from '../../../app/lists/unticked';
import type { Draft } from '../../../app/store/drafts';
import { deleteList, type UserList } from '../../../app/store/lists';
import type { Task } from '../../../app/task';
import { plural } from '../../../text';
import { unfolded } from '../../../words/accents';
import type { Vocabulary } from '../../../words/gloss';
import type { ListContent } from '../../../words/join-edits';
import { MAX_LIST_NAME } from '../../../words/limits';
import type { ListPreview } from '../../../words/preview';
import { writeWordList } from '../../../words/write';
import { Confirm } from '../../components/forms/Confirm';
import { Drafted } from '../../components/forms/Drafted';
import { TextField } from '../../components/forms/Fields';
import { Page } from '../../components/page/Page';
import { deckOfList } from '../../decks';
import type { ListKind } from '../../list-kind';
import { href, replace } from '../../shell/router';
import { type Given, ListSource, usePreview } from './ListSource';
import { SaveList } from './SaveList';

/** A text box with more lines than this makes a phone stutter. */
const MAX_EDITABLE_WORDS = 20_000;
const FORMATS_HELP =
  'One word a line, "word – meaning", CSV, Excel, JSON, an Anki export or a Hunspell dictionary.';
const TOO_LONG_HELP =
  'This list is too long to edit here. It stays as it is, unless you replace it.';

interface Typed {
  /** Of a new list. Drafts from earlier versions have none. */
  id?: string;
  /** Until one is typed, a new list is named after its file. */
  name?: string;
  words: Given;
  guesses: Given;
  /** The list as it was when this edit began. */
  opened: ListContent | null;
}

interface Props {
  kind: ListKind;
  list: UserList | null;
  /** The words join the list's own, which are not shown. */
  adding?: boolean;
}

function isTooLong(words: readonly string[] = []): boolean {
  return words.length > MAX_EDITABLE_WORDS;
}

function untouched({ list, adding }: Props): Typed {
  const givenOf = (part: Vocabulary): Given => ({
    text: adding || part.words.length === 0 || isTooLong(part.words) ? '' : writeWordList(part),
    options: { foldAccents: list?.plainLetters ?? list?.foldAccents },
  });
  return {
    id: randomId(),
    name: list?.name,
    words: givenOf(list ?? { words: [] }),
    guesses: givenOf({ words: list?.guesses ?? [] }),
    opened: isTooLong(list?.words) || isTooLong(list?.guesses) ? null : list,
  };
}

/** What was read; or, for a blank box, what stands in for it. */
function contentOf(
  { state }: Task<ListPreview | null>,
  { unticked }: Given,
  blank: Vocabulary | null,
): Vocabulary | null {
  if (state.value.status !== 'done') return null;
  if (!state.value.value) return blank;
  const ticked = withoutRows(state.value.value.reading ?? { words: [] }, unticked);
  return ticked.words.length > 0 ? ticked : null;
}

function Editor({ draft, ...props }: Props & { draft: Draft<Typed> }): JSX.Element {
  const { kind, list, adding } = props;
  const { defaultName = 'My words' } = kind;
  const initial = useMemo(() => untouched(props), []);
  const typed = { ...initial, ...draft.content.value };
  const fileName = kind.defaultName ?? typed.words.file?.name.replace(/\.\w+$/, '') ?? '';
  const name = typed.name ?? fileName;
  const keepsWords = !adding && isTooLong(list?.words);
  const edit = (change: Partial<Typed>): void => draft.keep({ ...typed, ...change });
  const tasks = { words: usePreview(typed.words), guesses: usePreview(typed.guesses) };
  const read = contentOf(tasks.words, typed.words, keepsWords ? list : null);
  // A game that cannot use an accent at all has no spelling to keep.
  const plainLetters = !!typed.words.options.foldAccents && !kind.usable;
  const words = read && plainLetters ? unfolded(read) : read;
  const guesses = contentOf(tasks.guesses, typed.guesses, {
    words: isTooLong(list?.guesses) ? list!.guesses! : [],
  });
  const usable = (all: string[]): string[] => (kind.usable ? all.filter(kind.usable.test) : all);
  const id = list?.id ?? typed.id!;
  const toSave = words &&
    guesses && {
      id,
      deck: `${kind.game}/${id}`,
      opened: typed.opened,
      adding,
      follows: kind.follows?.(deckId.value),
      edited: {
        plainLetters,
        name: name.trim().slice(0, MAX_LIST_NAME) || defaultName,
        words: usable(words.words),
        glosses: words.glosses,
        written: words.written,
        ...(kind.guesses && { guesses: usable(guesses.words) }),
      },
    };

  return (
    <Page
      title={adding ? 'Add more words' : list ? kind.editTitle : kind.addTitle}
      back={adding ? href('lists', id) : href('courses', 'lists')}
      subtitle={
        list && adding && `They join the ${plural(list.words.length, 'word')} of ${list.name}.`
      }
    >
      {list && !adding && (
        <a class="button" href={href('lists', id, 'add')}>
          Add more words
        </a>
      )}
      {!adding && (
        <div class="panel">
          <TextField
            label="Name"
            value={name}
            placeholder={defaultName}
            onInput={(name) => edit({ name })}
          />
        </div>
      )}
      <ListSource
        label={kind.wordsLabel}
        help={keepsWords ? TOO_LONG_HELP : FORMATS_HELP}
        pickLabel="Pick a file"
        usable={kind.usable}
        given={typed.words}
        task={tasks.words}
        onChange={(given) => edit({ words: given, name: typed.name || undefined })}
      />
      {kind.guesses && !adding && (
        <ListSource
          label={kind.guesses.label}
          help={isTooLong(list?.guesses) ? TOO_LONG_HELP : kind.guesses.help}
          pickLabel="Pick their file"
          usable={kind.usable}
          given={typed.guesses}
          task={tasks.guesses}
          onChange={(given) => edit({ guesses: given })}
        />
      )}
      <SaveList kind={kind} edit={toSave ?? undefined} typed={draft.content.value} draft={draft} />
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
      {list && !adding && (
        <Confirm
          label="Delete this list"
          question={`Delete ${list.name}?`}
          action="Delete"
          onConfirm={() =>
            void deleteList(deckOfList(list), list).then(() => replace(href('courses')))
          }
        >
          Its words, courses and games are removed for good. Your past answers stay in the log, with
          any words that they name.
        </Confirm>
      )}
    </Page>
  );
}

export function ListEditor(props: Props): JSX.Element {
  const { kind, list, adding } = props;
  return (
    <Drafted<Typed>
      name={`${adding ? 'more' : 'list'}:${list ? deckOfList(list) : `new-${kind.game}`}`}
    >
      {(draft) => <Editor {...props} draft={draft} />}
    </Drafted>
  );
}
