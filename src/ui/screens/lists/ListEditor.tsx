import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Edit } from '../../../app/lists/edit';
import type { Draft } from '../../../app/store/drafts';
import { deleteList, type UserList } from '../../../app/store/lists';
import { weaklyMemoized } from '../../../collections';
import { messageOf } from '../../../errors';
import { plural } from '../../../text';
import { withoutAccents } from '../../../words/spelling/accents';
import { beginsPhrase, splitArticle, unguessedIn } from '../../../words/spelling/articles';
import { MAX_LIST_NAME } from '../../../words/limits';
import {
  changedRows,
  keyOfRow,
  listRows,
  typedRow,
  type ListRow,
  type RowChanges,
} from '../../../words/rows';
import { withoutPointsIn } from '../../../words/spelling/script';
import { Confirm } from '../../components/forms/Confirm';
import { Problem, TextField, Toggle } from '../../components/forms/Fields';
import { Page } from '../../components/page/Page';
import { deckOfList } from '../../decks';
import type { ListKind } from '../../list-kind';
import { href, replace } from '../../shell/router';
import { PairFields } from './PairFields';
import { RowList } from './RowList';
import { Discard, SaveList } from './SaveList';
import { FoldAccents } from './Steering';

const MAX_EDITABLE_WORDS = 20_000;

export interface Editing extends Pick<Edit, 'choices' | 'rows'> {
  /** The row in the two fields, and the one that it is to replace. */
  typing?: { form: string; meaning: string; whole?: boolean; old?: ListRow };
}

export const UNEDITED: Editing = { choices: {}, rows: { removed: [], added: [] } };

interface Props {
  kind: ListKind;
  list: UserList;
  draft: Draft<Editing>;
}

function withoutRow(rows: RowChanges, old: ListRow | undefined): RowChanges {
  if (!old) return rows;
  const added = rows.added.filter((row) => keyOfRow(row) !== keyOfRow(old));
  return { ...rows, added, removed: [...rows.removed, keyOfRow(old)] };
}

const articlesOf = weaklyMemoized(unguessedIn);

/** Whether a first word that could be an article is guessed too. */
function isWhole(
  { form = '', meaning = '', whole }: Partial<Editing['typing']> = {},
  list: UserList,
): boolean {
  return whole ?? beginsPhrase(form, meaning, articlesOf(list));
}

/** The rows with the typed one among them, or what is wrong with that. */
function withTyped(
  { rows, typing }: Editing,
  { usable }: ListKind,
  list: UserList,
): RowChanges | string {
  if (!typing || typing.form + typing.meaning === '') return rows;
  try {
    const row = typedRow(typing.form, typing.meaning, isWhole(typing, list));
    if (usable?.test(row.word) === false) return `"${row.form}" is ${usable.lack}.`;
    const rest = withoutRow(rows, typing.old);
    return {
      ...rest,
      added: [{ ...row, was: typing.old?.was ?? typing.old?.word }, ...rest.added],
    };
  } catch (error) {
    return messageOf(error);
  }
}

function RowForm({ kind, list, draft }: Props): JSX.Element {
  const editing = draft.content.value ?? UNEDITED;
  const { form = '', meaning = '', old } = editing.typing ?? {};
  const withLast = withTyped(editing, kind, list);
  const type = (typed: Partial<Editing['typing']>): void =>
    draft.keep({ ...editing, typing: { form, meaning, ...editing.typing, ...typed } });
  const settle = (rows: RowChanges): void => draft.keep({ ...editing, rows, typing: undefined });
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    if (typeof withLast !== 'string') settle(withLast);
    (event.currentTarget as HTMLFormElement).querySelector('input')!.focus();
  };
  const [article] = splitArticle(form.trim());
  return (
    <form class="column close" onSubmit={submit}>
      <PairFields
        labels={kind.usable ? ['Word'] : ['Word', 'Meaning']}
        values={[form, meaning]}
        onInput={([form, meaning]) => type({ form, meaning })}
      />
      <div class="buttons">
        <button class="button">{old ? 'Change this word' : 'Add this word'}</button>
        {old ? (
          <button
            type="button"
            class="button danger"
            onClick={() => settle(withoutRow(editing.rows, old))}
          >
            Remove
          </button>
        ) : (
          <a class="button" href={href('lists', list.id, 'add')}>
            Paste or file…
          </a>
        )}
      </div>
      {article && (
        <Toggle
          label={`Guess "${article.trim()}" too`}
          checked={isWhole(editing.typing, list)}
          onChange={(whole) => type({ whole })}
        />
      )}
      {typeof withLast === 'string' && <Problem>{withLast}</Problem>}
    </form>
  );
}

export function ListEditor({ kind, list, draft }: Props): JSX.Element {
  const editing = draft.content.value ?? UNEDITED;
  const { choices, rows: changes } = editing;
  const choose = (chosen: Editing['choices']): void =>
    draft.keep({ ...editing, choices: { ...choices, ...chosen } });
  const [sought, setSought] = useState('');
  const stored = useMemo(() => listRows(withoutPointsIn(list)), [list]);
  const rows = useMemo(() => changedRows(stored, changes), [stored, changes]);
  const texts = useMemo(
    () => rows.map(({ form, meaning }) => withoutAccents(`${form} ${meaning}`.toLowerCase())),
    [rows],
  );
  const wanted = withoutAccents(sought.trim().toLowerCase());
  const found = useMemo(
    () => rows.filter((_, index) => texts[index]!.includes(wanted)),
    [texts, wanted],
  );

  const withLast = withTyped(editing, kind, list);
  const edit = (old: ListRow): void =>
    draft.keep({
      ...editing,
      // What was being typed is not thrown away by a tap on another row.
      rows: typeof withLast === 'string' ? changes : withLast,
      typing: { form: old.form, meaning: old.meaning, whole: !!splitArticle(old.word)[0], old },
    });
  const name = choices.name?.trim().slice(0, MAX_LIST_NAME) || undefined;
  const deck = deckOfList(list);
  return (
    <Page
      title={list.name}
      back={href('courses', 'lists')}
      action={<span class="muted">{plural(rows.length, 'row')}</span>}
    >
      {list.words.length > MAX_EDITABLE_WORDS ? (
        <p>This list is too long to show. You can still add words, or replace them all.</p>
      ) : (
        <>
          <PairFields labels={['Search']} values={[sought]} onInput={([text]) => setSought(text)} />
          <RowList key={wanted} rows={found} onEdit={edit} />
        </>
      )}
      <RowForm kind={kind} list={list} draft={draft} />
      <SaveList
        kind={kind}
        edit={
          typeof withLast === 'string'
            ? undefined
            : { id: list.id, deck, rows: withLast, choices: { ...choices, name } }
        }
        typed={draft.content.value}
        draft={draft}
      />
      <div class="panel">
        <TextField
          label="Name"
          value={choices.name ?? list.name}
          onInput={(name) => choose({ name })}
        />
        {!kind.usable && (
          <FoldAccents
            checked={choices.plainLetters ?? !!list.plainLetters}
            onChange={(plainLetters) => choose({ plainLetters })}
          />
        )}
      </div>
      <Discard draft={draft} />
      <Confirm
        label="Delete this list"
        question={`Delete ${list.name}?`}
        action="Delete"
        onConfirm={() => void deleteList(deck, list).then(() => replace(href('courses')))}
      >
        {kind.deletion}
      </Confirm>
    </Page>
  );
}
