import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { deckId, listIdOf, requestFor } from '../../../app/deck/choice';
import { loadList, loadShippedList } from '../../../app/hangman/course';
import { TOKI_PONA_DECK } from '../../../games/hangman/course/course';
import { packChallenge, type Challenge } from '../../../games/hangman/play/challenge';
import type { WordList } from '../../../games/hangman/rules/word-list';
import { plural } from '../../../text';
import { lettersOf } from '../../../words/letters';
import { linkTo, ShareLink } from '../../components/forms/ShareLink';
import { useTask } from '../../components/hooks';
import { Page } from '../../components/page/Page';
import { Await } from '../../components/tasks/TaskStatus';
import { href, replace } from '../../shell/router';
import { Glosses } from '../parts/Glosses';
import { WordPicker } from '../parts/WordPicker';

function Ready({
  challenge,
  list,
  onChange,
}: {
  challenge: Challenge;
  list: WordList;
  onChange: () => void;
}): JSX.Element {
  const route = useMemo(
    () => href('challenge', packChallenge(challenge, Math.random)),
    [challenge.word],
  );
  const size = plural(lettersOf(challenge.word).length, 'letter');
  return (
    <section class="panel">
      {/* Closed, because the friend will look at this screen to scan it. */}
      <details>
        <summary>Your word has {size}</summary>
        <Glosses list={list} words={[challenge.word]} target={challenge.word} />
      </details>
      <div class="buttons">
        <a class="button" href={route} data-go="replace">
          Hand the phone over
        </a>
        <button class="button" onClick={onChange}>
          Another word
        </button>
      </div>
      <ShareLink
        url={linkTo(route)}
        title="Can you guess my word?"
        text={`A ${list.name} word of ${size}. You have ${plural(challenge.lives, 'life', 'lives')}.`}
      />
    </section>
  );
}

/** The route may name a list, and then a word of it. A list that the friend lacks gives way to toki pona. */
export function NewChallenge({ path: [named, word] }: { path: string[] }): JSX.Element {
  const task = useTask(async () => {
    const wanted = named ?? listIdOf(deckId.value);
    const list = await loadShippedList(wanted);
    if (list) return { id: wanted, list };
    return { id: listIdOf(TOKI_PONA_DECK), list: await loadList(TOKI_PONA_DECK) };
  }, [named]);
  return (
    <Page
      title="Challenge a friend"
      back={href('play')}
      subtitle="They play at once, and cannot read the word off the link."
    >
      <Await task={task}>
        {({ id, list }) => {
          const choose = (picked = ''): void => replace(href('new-challenge', id, picked));
          const { lives, added, removed } = requestFor(`hangman/${id}`).rules;
          return word && list.words.includes(word) ? (
            <>
              <Ready challenge={{ list: id, word, lives }} list={list} onChange={() => choose()} />
              {added.length + removed.length > 0 && (
                <p class="muted">
                  The link has your {plural(lives, 'life', 'lives')}, but not the words that your
                  house rules add or remove.
                </p>
              )}
            </>
          ) : (
            <>
              <h2>Pick a word of {list.name}</h2>
              <WordPicker label="Your word" list={list} onPick={choose} />
            </>
          );
        }}
      </Await>
    </Page>
  );
}
