import type { JSX } from 'preact';
import { chooseDeck } from '../../../app/deck/choice';
import { unpackInWorker } from '../../../app/share-list';
import { loadUserList, saveShared, type UserList } from '../../../app/store/lists';
import { InputError } from '../../../errors';
import { formatNumber, plural } from '../../../text';
import { glossOf } from '../../../words/gloss';
import { changesTo } from '../../../words/join-edits';
import type { SharedList } from '../../../words/link';
import { Problem } from '../../components/forms/Fields';
import { useTask } from '../../components/hooks';
import { Page } from '../../components/page/Page';
import { Words } from '../../components/page/Words';
import { Await } from '../../components/tasks/TaskStatus';
import { deckOfList } from '../../decks';
import { SHIPPED_DECKS } from '../../games';
import { href, replace } from '../../shell/router';
import './lists.css';

const WORDS_SHOWN = 8;

function Changes({ held, shared }: { held: UserList; shared: SharedList }): JSX.Element {
  const { added, removed, reworded } = changesTo(held, shared);
  const rows = [
    ['Adds', added, 'word'],
    ['Removes', removed, 'word'],
    ['Changes', reworded, 'meaning'],
  ] as const;
  return (
    <>
      {held.name !== shared.name && <p>It renames {held.name}.</p>}
      {rows.map(
        ([verb, words, noun]) =>
          words.length > 0 && (
            <>
              <p>
                {verb} {plural(words.length, noun)}:
              </p>
              <Words words={words} limit={WORDS_SHOWN} />
            </>
          ),
      )}
    </>
  );
}

function Offer({ shared, held }: { shared: SharedList; held: UserList | undefined }): JSX.Element {
  const { name, words, edition } = shared;
  const deck = deckOfList(shared);
  const same =
    held?.name === name &&
    Object.values(changesTo(held, shared)).every(({ length }) => length === 0);
  const older = held && edition <= (held.edition ?? held.changedAt);
  const open = (): void => {
    void chooseDeck(deck);
    replace(href());
  };
  const take = (): void => {
    void saveShared(deck, shared);
    open();
  };
  return (
    <>
      <section class="panel">
        <h2>
          <bdi>{name}</bdi>: {plural(words.length, 'word')}
        </h2>
        <dl class="shared-words">
          {words.slice(0, WORDS_SHOWN).map((word) => (
            <div>
              <dt>
                <bdi>{word}</bdi>
              </dt>
              <dd>
                <bdi>{glossOf(shared, word)}</bdi>
              </dd>
            </div>
          ))}
        </dl>
        {words.length > WORDS_SHOWN && (
          <p class="muted">And {formatNumber(words.length - WORDS_SHOWN)} more.</p>
        )}
      </section>
      {!held ? (
        <button class="button primary" onClick={take}>
          Add this list
        </button>
      ) : same ? (
        <>
          <p>You have this list already.</p>
          <button class="button primary" onClick={open}>
            Open it
          </button>
        </>
      ) : (
        <section class="panel">
          <h2>{older ? 'Your copy is newer than this link' : 'A newer version of your list'}</h2>
          <Changes held={held} shared={shared} />
          <p class="muted">You keep your progress on every card that stays the same.</p>
          <button class={older ? 'button' : 'button primary'} onClick={take}>
            {older ? 'Go back to this version' : 'Update my list'}
          </button>
          <button class={older ? 'button primary' : 'button'} onClick={open}>
            Keep mine
          </button>
        </section>
      )}
    </>
  );
}

/** Nothing is stored until the receiver agrees. */
export function ReceivedList({ packed }: { packed: string }): JSX.Element {
  const task = useTask(
    async (job) => {
      const shared = await unpackInWorker(packed, job);
      // A link made by hand must not take the place of a deck that ships with the app.
      if (SHIPPED_DECKS.some(({ deck }) => deck === deckOfList(shared)))
        throw new InputError(
          'This link names a list that is built into the app, and cannot replace it.',
        );
      return { shared, held: await loadUserList(shared.id) };
    },
    [packed],
  );
  const state = task.state.value;
  return (
    <Page
      title="A word list for you"
      back={href()}
      subtitle="Learn its words, and win hangman with them."
    >
      {state.status === 'failed' ? (
        <Problem>{state.message}</Problem>
      ) : (
        <Await task={task}>{(found) => <Offer {...found} />}</Await>
      )}
    </Page>
  );
}
