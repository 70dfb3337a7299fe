import type { JSX } from 'preact';
import { loadUserList } from '../../../app/store/lists';
import { useTask } from '../../components/hooks';
import { Lazy } from '../../components/tasks/Lazy';
import { Await } from '../../components/tasks/TaskStatus';
import { kindOfList, loadListKinds } from '../../decks';
import type { ListKind } from '../../list-kind';
import { NotFound } from '../../shell/NotFound';
import { HandOut } from './HandOut';
import { ListEditor } from './ListEditor';
import { ReceivedList } from './ReceivedList';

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
          <ListEditor
            key={`${id} ${view}`}
            kind={kindOfList(kinds, list)}
            list={list}
            adding={view === 'add'}
          />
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
    return kind ? <ListEditor key={kind.game} kind={kind} list={null} /> : <NotFound />;
  };
  return <Lazy load={loadListKinds}>{editor}</Lazy>;
}
