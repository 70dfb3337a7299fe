import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { deckId, listIdOf } from '../../../app/deck/choice';
import { challengeOf, wordsInPlay } from '../../../app/hangman/challenges';
import { TOKI_PONA_DECK } from '../../../games/hangman/course/course';
import { packChallenge, type Challenge } from '../../../games/hangman/play/challenge';
import { isAnswer } from '../../../games/hangman/rules/phrase-answers';
import { openingOf } from '../../../games/hangman/rules/position';
import type { WordList } from '../../../games/hangman/rules/word-list';
import { plural } from '../../../text';
import { nameSize } from '../../../wording/hangman/positions';
import { ShareLink } from '../../components/forms/ShareLink';
import { useTask } from '../../components/hooks';
import { Page } from '../../components/page/Page';
import { Await } from '../../components/tasks/Await';
import { linkTo } from '../../shell/link-to';
import { href, replace } from '../../shell/router';
import { Solution } from '../parts/Glosses';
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
  const size = nameSize(openingOf(challenge.word));
  const noun = challenge.word.includes(' ') ? 'phrase' : 'word';
  return (
    <section class="panel">
      {/* Closed, because the friend will look at this screen to scan it. */}
      <details>
        <summary>
          Your {noun} has {size}
        </summary>
        <Solution list={list} answer={challenge.word} />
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
        title={`Can you guess my ${noun}?`}
        text={`A ${list.name} ${noun} of ${size}. You have ${plural(challenge.lives, 'life', 'lives')}.`}
      />
    </section>
  );
}

/** The route may name a list, and then a word of it. Without one it is the open game's, or else toki pona. */
export function NewChallenge({ path: [listId, word] }: { path: string[] }): JSX.Element {
  const task = useTask(async () => {
    const id =
      listId ?? listIdOf(deckId.value.startsWith('hangman/') ? deckId.value : TOKI_PONA_DECK);
    return { id, list: await wordsInPlay(id) };
  }, [listId]);
  return (
    <Page
      title="Challenge a friend"
      back={href('play')}
      subtitle="They play at once, and cannot read the word off the link."
    >
      <Await task={task}>
        {({ id, list }) => {
          const choose = (picked = ''): void => replace(href('new-challenge', id, picked));
          const challenge =
            word !== undefined && isAnswer(list.words, word) && challengeOf(id, list, word);
          return challenge ? (
            <>
              <Ready challenge={challenge} list={list} onChange={() => choose()} />
              {challenge.own && (
                <p class="muted">
                  A friend who lacks your list can play this, but gets no verdicts.{' '}
                  <a href={href('lists', id, 'share')}>Hand out the list</a>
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
