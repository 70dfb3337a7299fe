import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { randomId } from '../../../app/clock';
import { chooseDeck } from '../../../app/deck/choice';
import type { Draft } from '../../../app/store/drafts';
import { deleteList, saveEdit, type UserList } from '../../../app/store/lists';
import type { Task } from '../../../app/task';
import type { ListContent } from '../../../words/join-edits';
import { MAX_LIST_NAME } from '../../../words/limits';
import type { ListPreview } from '../../../words/preview';
import type { Reading } from '../../../words/read';
import { writeWordList } from '../../../words/write';
import { Confirm } from '../../components/forms/Confirm';
import { Drafted } from '../../components/forms/Drafted';
import { Problem, TextField } from '../../components/forms/Fields';
import { useAction } from '../../components/hooks';
import { Page } from '../../components/page/Page';
import { deckOfList } from '../../decks';
import type { ListKind } from '../../list-kind';
import { href, replace } from '../../shell/router';
import { ListSource, usePreview, type Given } from './ListSource';

/** A text box with more lines than this makes a phone stutter. */
const MAX_EDITABLE_WORDS = 20_000;
const FORMATS_HELP =
  'One word a line, "word – meaning", CSV, Excel, JSON, an Anki export or a Hunspell dictionary.';
const TOO_LONG_HELP =
  'This list is too long to edit here. It stays as it is, unless you replace it.';

interface Typed {
  name: string;
  words: Given;
  guesses: Given;
  /** The list as it was when this edit began. */
  opened: ListContent | null;
}

interface Props {
  kind: ListKind;
  list: UserList | null;
}

function isTooLong(words: readonly string[] = []): boolean {
  return words.length > MAX_EDITABLE_WORDS;
}

function untouched(list: UserList | null): Typed {
  const givenOf = (words: string[] = []): Given => ({
    text: words.length === 0 || isTooLong(words) ? '' : writeWordList(words, list?.glosses),
    options: {},
  });
  return {
    name: list?.name ?? '',
    words: givenOf(list?.words),
    guesses: givenOf(list?.guesses),
    opened: isTooLong(list?.words) || isTooLong(list?.guesses) ? null : list,
  };
}

/** What was read; or, for a blank box, what stands in for it. */
function contentOf<Blank>(
  { state }: Task<ListPreview | null>,
  blank: Blank,
): Reading | Blank | undefined {
  if (state.value.status !== 'done') return undefined;
  return state.value.value ? state.value.value.reading : blank;
}

function Editor({ kind, list, draft }: Props & { draft: Draft<Typed> }): JSX.Element {
  const { defaultName = 'My words' } = kind;
  const initial = useMemo(() => untouched(list), []);
  const typed = draft.content.value ?? initial;
  const edit = (change: Partial<Typed>): void => draft.keep({ ...typed, ...change });
  const tasks = { words: usePreview(typed.words), guesses: usePreview(typed.guesses) };
  const words = contentOf(tasks.words, isTooLong(list?.words) ? list : null);
  const guesses = contentOf(tasks.guesses, {
    words: isTooLong(list?.guesses) ? list!.guesses! : [],
  });
  const [saving, start] = useAction<void>();

  const save = async (): Promise<void> => {
    const usable = (all: string[]): string[] => (kind.usable ? all.filter(kind.usable.test) : all);
    const edited: ListContent = {
      name: typed.name.trim().slice(0, MAX_LIST_NAME) || defaultName,
      words: usable(words!.words),
      glosses: words!.glosses,
      ...(kind.guesses && { guesses: usable(guesses!.words) }),
    };
    if (kind.check) await kind.check(edited);
    const id = list?.id ?? randomId();
    const deck = deckOfList({ ...edited, id });
    void saveEdit({ id, deck }, typed.opened, edited);
    draft.keep(null);
    void chooseDeck(deck);
    replace(href());
  };

  const refusal = saving?.state.value;
  return (
    <Page title={list ? kind.editTitle : kind.addTitle} back={href('courses')}>
      <div class="panel">
        <TextField
          label="Name"
          value={typed.name}
          placeholder={defaultName}
          onInput={(name) => edit({ name })}
        />
      </div>
      <ListSource
        label={kind.wordsLabel}
        help={isTooLong(list?.words) ? TOO_LONG_HELP : FORMATS_HELP}
        pickLabel="Pick a file"
        usable={kind.usable}
        given={typed.words}
        task={tasks.words}
        onChange={(given) =>
          edit({
            words: given,
            name: typed.name || (kind.defaultName ?? given.file?.name.replace(/\.\w+$/, '') ?? ''),
          })
        }
      />
      {kind.guesses && (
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
      {refusal?.status === 'failed' && <Problem>{refusal.message}</Problem>}
      <button
        class="button primary"
        disabled={!words || !guesses || refusal?.status === 'running'}
        onClick={() => start(save)}
      >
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
            void deleteList({ id: list.id, deck: deckOfList(list) }, list).then(() =>
              replace(href('courses')),
            )
          }
        >
          Its words, courses and games are removed for good. Your past answers stay in the log, with
          any words that they name.
        </Confirm>
      )}
    </Page>
  );
}

export function ListEditor({ kind, list }: Props): JSX.Element {
  return (
    <Drafted<Typed> name={`list:${list ? deckOfList(list) : `new-${kind.game}`}`}>
      {(draft) => <Editor kind={kind} list={list} draft={draft} />}
    </Drafted>
  );
}
