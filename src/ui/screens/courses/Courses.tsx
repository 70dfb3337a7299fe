import type { JSX } from 'preact';
import { deckId } from '../../../app/deck/choice';
import { loadUserLists, type UserList } from '../../../app/store/lists';
import { plural } from '../../../text';
import { useTask } from '../../components/hooks';
import { Menu, MenuItem } from '../../components/page/Menu';
import { Page } from '../../components/page/Page';
import { Lazy } from '../../components/tasks/Lazy';
import { Spinner } from '../../components/tasks/TaskStatus';
import { decksWith, kindOfList, loadListKinds, openDeck } from '../../decks';
import { findGame } from '../../games';
import type { ListKind } from '../../list-kind';
import { go, href } from '../../shell/router';
import { OpenLinkItem } from '../settings/OpenLink';
import './courses.css';

async function open(deck: string): Promise<void> {
  await openDeck(deck);
  go(href());
}

function OwnLists({ lists, kinds }: { lists: UserList[]; kinds: ListKind[] }): JSX.Element {
  return (
    <Page title="Your own word lists" back={href('courses')}>
      <Menu>
        {kinds.map(({ game, addTitle, note }, index) => (
          <MenuItem
            title={addTitle}
            note={note}
            to={index === 0 ? href('lists') : href('lists', 'new', game)}
          />
        ))}
        <OpenLinkItem />
      </Menu>
      {lists.map((list) => (
        <Menu>
          <MenuItem
            title={`Edit ${list.name}`}
            note={plural(list.words.length, 'word')}
            to={href('lists', list.id)}
          />
          {kindOfList(kinds, list).shareable && (
            <MenuItem
              title={`Hand out ${list.name}`}
              note="As a link, a QR code or a file."
              to={href('lists', list.id, 'share')}
            />
          )}
        </Menu>
      ))}
    </Page>
  );
}

export function Courses({ path }: { path: string[] }): JSX.Element {
  const current = deckId.value;
  const game = findGame(current);
  const loaded = useTask(loadUserLists, [path.length]).state.value;
  const lists = loaded.status === 'done' ? loaded.value : [];
  const options = game && (
    <Lazy load={game.screens}>
      {({ Options }) => <Options key={current} deck={current} path={path} />}
    </Lazy>
  );
  if (path[0] === 'lists')
    return <Lazy load={loadListKinds}>{(kinds) => <OwnLists lists={lists} kinds={kinds} />}</Lazy>;
  if (options && path.length > 0) return options;

  const decks = decksWith(lists);
  return (
    <Page wide title="Game and course" back={href()} subtitle="Switching keeps your progress.">
      <section class="column open-game">
        <h2>{decks.find(({ deck }) => deck === current)?.name ?? 'Your course'}</h2>
        {loaded.status === 'running' ? <Spinner /> : options}
      </section>
      <section class="column">
        <h2>Other games</h2>
        <Menu>
          {decks.map(
            ({ deck, name }) =>
              deck !== current && <MenuItem title={name} to={() => void open(deck)} />,
          )}
          <MenuItem title="Your own word lists" to={href('courses', 'lists')} />
        </Menu>
      </section>
    </Page>
  );
}
