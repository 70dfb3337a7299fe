import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { randomId } from '../../../app/clock';
import type { Edit } from '../../../app/lists/edit';
import { withoutRows } from '../../../app/lists/unticked';
import type { Draft } from '../../../app/store/drafts';
import type { UserList } from '../../../app/store/lists';
import type { Task } from '../../../app/task';
import { unfolded } from '../../../words/spelling/accents';
import type { Vocabulary } from '../../../words/gloss';
import { MAX_LIST_NAME } from '../../../words/limits';
import type { ListPreview } from '../../../words/preview';
import { listRows } from '../../../words/rows';
import { TextField, Toggle } from '../../components/forms/Fields';
import { Page } from '../../components/page/Page';
import { deckOfList } from '../../decks';
import type { ListKind } from '../../list-kind';
import { href } from '../../shell/router';
import { ListSource, usePreview, type Given } from './ListSource';
import { Discard, SaveList } from './SaveList';

const FORMATS_HELP =
  'One word a line, "word – meaning", CSV, Excel, JSON, YAML, TOML or an Anki export.';

export interface Pasted {
  /** Of a new list. Drafts from earlier versions have none. */
  id?: string;
  /** Until one is typed, a new list is named after its file. */
  name?: string;
  words: Given;
  guesses: Given;
  /** Whether the list's editor had Fold accents ticked when this was last changed. */
  editorFolds?: boolean;
  /** Its words take the place of the list's own. */
  replaces?: boolean;
}

interface Props {
  kind: ListKind;
  draft: Draft<Pasted>;
  /** The list that the rows are for, and its editor's way to take them. Absent for a new list. */
  into?: { list: UserList; folds: boolean; take: (edit: Pick<Edit, 'choices' | 'rows'>) => void };
}

/** Null while it is being read, or if it cannot be. */
function ticked({ state }: Task<ListPreview | null>, { unticked }: Given): Vocabulary | null {
  if (state.value.status !== 'done' || state.value.value?.problem) return null;
  return withoutRows(state.value.value?.reading ?? { words: [] }, unticked);
}

function nameOfFile({ file }: Given, { state }: Task<ListPreview | null>): string {
  const sheets = (state.value.status === 'done' && state.value.value?.sheet?.sheets) || [];
  return [file?.name.replace(/\.\w+$/, ''), sheets.length > 1 && sheets[0]]
    .filter(Boolean)
    .join(', ');
}

/** Text or a file goes through the reader and its preview, and makes a new list or rows for an old one. */
export function PasteList({ kind, draft, into }: Props): JSX.Element {
  const { defaultName = 'My words', usable } = kind;
  const blank = {
    text: '',
    options: { foldAccents: into?.folds },
  };
  const initial = useMemo(() => ({ id: randomId(), words: blank, guesses: blank }), []);
  const typed: Pasted = { ...initial, ...draft.content.value, editorFolds: into?.folds };
  // The later tick wins, whichever of the two screens it was made on.
  if (into && into.folds !== (draft.content.value?.editorFolds ?? into.folds))
    typed.words = { ...typed.words, options: { ...typed.words.options, foldAccents: into.folds } };
  const change = (changed: Partial<Pasted>): void => draft.keep({ ...typed, ...changed });
  const tasks = { words: usePreview(typed.words), guesses: usePreview(typed.guesses) };
  const name = typed.name ?? kind.defaultName ?? nameOfFile(typed.words, tasks.words);

  const [words, guesses] = [ticked(tasks.words, typed.words), ticked(tasks.guesses, typed.guesses)];
  // A game that cannot use an accent at all has no spelling to keep.
  const plainLetters = !!typed.words.options.foldAccents && !usable;
  const added = useMemo(
    () =>
      listRows(words && plainLetters ? unfolded(words) : (words ?? { words: [] })).filter(
        ({ word }) => usable?.test(word) ?? true,
      ),
    [tasks.words.state.value, typed.words.unticked],
  );
  const allowed = guesses?.words.filter((word) => usable?.test(word)) ?? [];
  const isReady = !!words && !!guesses && words.words.length + (into ? allowed.length : 0) > 0;
  const edit = {
    rows: { cleared: typed.replaces && added.length > 0, removed: [], added },
    choices: {
      plainLetters,
      ...(name.trim() || !into ? { name: name.trim().slice(0, MAX_LIST_NAME) || defaultName } : {}),
      ...(into && typed.name === undefined && { name: undefined }),
      ...(kind.guesses && (!into || allowed.length > 0) && { guesses: allowed }),
    },
  };
  const id = typed.id!;

  return (
    <Page
      title={into ? 'Paste or file' : kind.addTitle}
      back={into ? href('lists', into.list.id) : href('courses', 'lists')}
      subtitle={into?.list.name}
    >
      {!into && (
        <div class="panel">
          <TextField
            label="Name"
            value={name}
            placeholder={defaultName}
            onInput={(name) => change({ name })}
          />
        </div>
      )}
      <ListSource
        label={kind.wordsLabel}
        help={FORMATS_HELP}
        pickLabel="Pick a file"
        usable={usable}
        given={typed.words}
        task={tasks.words}
        onChange={(given) => change({ words: given, name: typed.name || undefined })}
      />
      {kind.guesses && (
        <ListSource
          label={kind.guesses.label}
          help={into ? 'Leave it empty to keep those that the list has.' : kind.guesses.help}
          pickLabel="Pick their file"
          usable={usable}
          given={typed.guesses}
          task={tasks.guesses}
          onChange={(given) => change({ guesses: given })}
        />
      )}
      {into ? (
        <>
          <Toggle
            label="Replace the list's words"
            checked={!!typed.replaces}
            onChange={(replaces) => change({ replaces })}
          />
          <button
            class="button primary"
            disabled={!isReady}
            onClick={() => (into.take(edit), draft.keep(null))}
          >
            Use these rows
          </button>
        </>
      ) : (
        <SaveList
          kind={kind}
          edit={
            isReady
              ? { ...edit, id, deck: deckOfList({ id, guesses: edit.choices.guesses }) }
              : undefined
          }
          typed={draft.content.value}
          draft={draft}
        />
      )}
      <Discard draft={draft} />
    </Page>
  );
}
