import type { JSX } from 'preact';
import { loadUserLists } from '../../app/store/lists';
import { deckAsRead } from '../../app/wordle/as-read';
import { CopyLink } from '../components/forms/CopyLink';
import { useTask } from '../components/hooks';
import { Page } from '../components/page/Page';
import { Await } from '../components/tasks/Await';
import { decksWith, openDeck } from '../decks';
import { ToToday } from './NotFound';
import { OnArrival } from './OnArrival';
import { replace } from './router';

/** A link never changes the open game by itself. */
export function OtherDeck({ deck }: { deck: string }): JSX.Element {
  const task = useTask(
    async () => decksWith(await loadUserLists()).find((other) => other.deck === deck),
    [deck],
  );
  const present = deckAsRead(deck);
  if (present !== deck)
    return <OnArrival run={() => replace(location.hash.replace(deck, present))} />;
  return (
    <Page title="Another game" action={<CopyLink />}>
      <Await task={task}>
        {(linked) =>
          linked ? (
            <>
              <p>This link belongs to {linked.name}, which is not the open game.</p>
              <button class="button primary" onClick={() => void openDeck(deck)}>
                Switch to it
              </button>
            </>
          ) : (
            <>
              <p>This link belongs to a game or word list that is not on this device.</p>
              <ToToday />
            </>
          )
        }
      </Await>
    </Page>
  );
}
