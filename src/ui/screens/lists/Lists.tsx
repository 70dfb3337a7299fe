import type { JSX } from 'preact';
import { openDraft } from '../../../app/store/drafts';
import { loadUserList, type UserList } from '../../../app/store/lists';
import { Drafted } from '../../components/forms/Drafted';
import { useTask } from '../../components/hooks';
import { Await } from '../../components/tasks/Await';
import { Lazy } from '../../components/tasks/Lazy';
import { kindOfList, loadListKinds } from '../../decks';
import type { ListKind } from '../../list-kind';
import { NotFound } from '../../shell/NotFound';
import { goUp, href } from '../../shell/router';
import { HandOut } from './HandOut';
import { ListEditor, UNEDITED, type Editing } from './ListEditor';
import { PasteList, type Pasted } from './PasteList';
import { ReceivedList } from './ReceivedList';

function Editor({
  kind,
  list,
  pasting,
}: {
  kind: ListKind;
  list: UserList;
  pasting: boolean;
}): JSX.Element {
  // Its drafts are named after it, so that they go when it is deleted.
  const deck = `${kind.game}/${list.id}`;
  const task = useTask(
    () =>
      Promise.all([
        openDraft<Editing>(`rows:${deck}`),
        openDraft<Pasted>(`more:${deck}`),
        // A release edited a list as text, which was to replace all of its words.
        openDraft<Pasted>(`list:${deck}`, (stored) => ({ replaces: true, ...stored })),
      ]),
    [deck],
  );
  return (
    <Await task={task}>
      {([draft, more, asText]) => {
        const before = draft.content.value ?? UNEDITED;
        const folds = before.choices.plainLetters ?? !!list.plainLetters;
        const take = ({ choices, rows }: Editing): void => {
          draft.keep({
            ...before,
            choices: { ...before.choices, ...choices, name: choices.name ?? before.choices.name },
            rows: rows.cleared
              ? rows
              : { ...before.rows, added: [...rows.added, ...before.rows.added] },
          });
          goUp(href('lists', list.id));
        };
        if (!pasting && !asText.content.value)
          return <ListEditor kind={kind} list={list} draft={draft} />;
        return (
          <PasteList
            key={pasting}
            kind={kind}
            draft={pasting ? more : asText}
            into={{ list, folds, take }}
          />
        );
      }}
    </Await>
  );
}

function OwnList({
  id,
  view,
  kinds,
}: {
  id: string;
  view: string | undefined;
  kinds: ListKind[];
}): JSX.Element {
  const task = useTask(() => loadUserList(id), [id]);
  return (
    <Await task={task}>
      {(list) =>
        !list ? (
          <NotFound />
        ) : view === 'share' ? (
          <HandOut list={list} />
        ) : (
          <Editor kind={kindOfList(kinds, list)} list={list} pasting={view === 'add'} />
        )
      }
    </Await>
  );
}

/** `#/lists`, `#/lists/new/GAME`, `#/lists/link/PACKED`, `#/lists/ID`, `#/lists/ID/add` and `#/lists/ID/share`. */
export function Lists({ path: [first, second] }: { path: string[] }): JSX.Element {
  if (first === 'link') return <ReceivedList packed={second ?? ''} />;
  const editor = (kinds: ListKind[]): JSX.Element => {
    if (first !== undefined && first !== 'new')
      return <OwnList id={first} view={second} kinds={kinds} />;
    const kind = kinds.find(({ game }) => game === (second ?? game));
    if (!kind) return <NotFound />;
    return (
      <Drafted<Pasted> key={kind.game} name={`list:new-${kind.game}`}>
        {(draft) => <PasteList kind={kind} draft={draft} />}
      </Drafted>
    );
  };
  return <Lazy load={loadListKinds}>{editor}</Lazy>;
}
