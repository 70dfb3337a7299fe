import type { JSX } from 'preact';
import { chooseDeck, deckId } from '../../../app/deck/choice';
import { loadUserLists } from '../../../app/store/lists';
import { useTask } from '../../components/hooks';
import { Menu, MenuItem } from '../../components/page/Menu';
import { Page } from '../../components/page/Page';
import { Lazy } from '../../components/tasks/Lazy';
import { Spinner } from '../../components/tasks/TaskStatus';
import { decksWith, kindOfList, LIST_KINDS } from '../../decks';
import { findGame } from '../../games';
import { go, href } from '../../shell/router';
import './courses.css';

function open(deck: string): void {
  void chooseDeck(deck);
  go(href());
}

export function Courses({ path }: { path: string[] }): JSX.Element {
  const current = deckId.value;
  const game = findGame(current);
  const loaded = useTask(loadUserLists, [path.length]).state.value;
  const lists = loaded.status === 'done' ? loaded.value : [];
  const options = game && (
    <Lazy load={game.options}>
      {(Options) => <Options key={current} deck={current} path={path} />}
    </Lazy>
  );
  if (options && path.length > 0) return options;

  const decks = decksWith(lists);
  return (
    <Page wide title="Game and course" back={href()}>
      <section class="column open-game">
        <h2>{decks.find(({ deck }) => deck === current)?.name ?? 'Your course'}</h2>
        {loaded.status === 'running' ? <Spinner /> : options}
      </section>
      <section class="column">
        <h2>Other games</h2>
        <Menu>
          {decks.map(
            ({ deck, name, note }) =>
              deck !== current && <MenuItem title={name} note={note} to={() => open(deck)} />,
          )}
        </Menu>
        <h2>Your own word lists</h2>
        <Menu>
          {lists.map((list) => (
            <>
              <MenuItem title={`Edit ${list.name}`} to={href('lists', list.id)} />
              {kindOfList(list).shareable && (
                <MenuItem
                  title={`Hand out ${list.name}`}
                  note="As a link, a QR code or a file."
                  to={href('lists', list.id, 'share')}
                />
              )}
            </>
          ))}
          {LIST_KINDS.map(({ game, addTitle, note }, index) => (
            <MenuItem
              title={addTitle}
              note={note}
              to={index === 0 ? href('lists') : href('lists', 'new', game)}
            />
          ))}
        </Menu>
      </section>
    </Page>
  );
}
