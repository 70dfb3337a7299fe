import type { JSX } from 'preact';
import { chooseDeck, requestFor } from '../../../app/deck/choice';
import { needsIosSteps } from '../../../app/device';
import { cardChanges } from '../../../app/lists/card-changes';
import { ageOfLink, type Received, saveShared, unpackInWorker } from '../../../app/lists/share';
import { loadUserList, type UserList } from '../../../app/store/lists';
import { InputError } from '../../../errors';
import { isStandard } from '../../../games/hangman/rules/house-rules';
import { isSameRules } from '../../../games/hangman/rules/link-rules';
import { formatNumber, plural } from '../../../text';
import { describeRules } from '../../../wording/hangman/rules';
import { describeCardChanges } from '../../../wording/lists';
import type { SharedList } from '../../../words/link';
import { changesTo } from '../../../words/list-content';
import { CopyLink } from '../../components/forms/CopyLink';
import { Problem } from '../../components/forms/Fields';
import { useTask } from '../../components/hooks';
import { Page } from '../../components/page/Page';
import { Words } from '../../components/page/Words';
import { Await } from '../../components/tasks/Await';
import { deckOfList, decksWith } from '../../decks';
import { loadCourse } from '../../games';
import { href, replace } from '../../shell/router';
import { ROWS_SHOWN, SomeRows } from './ListSource';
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
      {!held.plainLetters !== !shared.plainLetters && (
        <p>It turns Fold accents {shared.plainLetters ? 'on' : 'off'}.</p>
      )}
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

const HEADINGS = {
  older: 'Your copy is newer than this link',
  newer: 'A newer version of your list',
  other: 'Another version of your list',
};

function Update({
  held,
  shared,
  onTake,
  onKeep,
}: {
  held: UserList;
  shared: Received;
  onTake: () => void;
  onKeep: () => void;
}): JSX.Element {
  const deck = deckOfList(shared);
  const age = ageOfLink(shared, held);
  const { rules = requestFor(deck).rules } = shared;
  const task = useTask(
    (job) => cardChanges(deck, { unsaved: shared, rules }, loadCourse, job),
    [shared],
  );
  const choices = (
    <>
      <button class={age === 'newer' ? 'button primary' : 'button'} onClick={onTake}>
        {
          { older: 'Go back to this version', newer: 'Update my list', other: 'Use this version' }[
            age
          ]
        }
      </button>
      <button class={age === 'newer' ? 'button' : 'button primary'} onClick={onKeep}>
        Keep mine
      </button>
    </>
  );
  return (
    <section class="panel">
      <h2>{HEADINGS[age]}</h2>
      <Changes held={held} shared={shared} />
      {changesRules(shared) && (
        <p>Replaces your house rules: {describeRules(requestFor(deck).rules)}.</p>
      )}
      <Await task={task}>{(cards) => cards && <p>{describeCardChanges(cards)}</p>}</Await>
      {task.state.value.status !== 'running' && choices}
    </section>
  );
}

function changesRules(shared: Received): boolean {
  return !!shared.rules && !isSameRules(shared.rules, requestFor(deckOfList(shared)).rules);
}

function Offer({ shared, held }: { shared: Received; held: UserList | undefined }): JSX.Element {
  const { name, words, rules } = shared;
  const deck = deckOfList(shared);
  const same =
    held?.name === name &&
    !held.plainLetters === !shared.plainLetters &&
    !changesRules(shared) &&
    Object.values(changesTo(held, shared)).every(({ length }) => length === 0);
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
        <SomeRows list={shared} />
        {words.length > ROWS_SHOWN && (
          <p class="muted">And {formatNumber(words.length - ROWS_SHOWN)} more.</p>
        )}
        {rules && (!isStandard(rules) || changesRules(shared)) && (
          <p>It is played with {describeRules(rules)}.</p>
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
        <Update held={held} shared={shared} onTake={take} onKeep={open} />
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
      if (decksWith([]).some(({ deck }) => deck === deckOfList(shared)))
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
      action={<CopyLink />}
      subtitle="Learn its words, and win hangman with them."
    >
      {needsIosSteps() && (
        <p class="muted">
          Have you installed the app? It cannot see what is added here. Copy the link, and paste it
          there under Open a link.
        </p>
      )}
      {state.status === 'failed' ? (
        <Problem>{state.message}</Problem>
      ) : (
        <Await task={task}>{(found) => <Offer {...found} />}</Await>
      )}
    </Page>
  );
}
