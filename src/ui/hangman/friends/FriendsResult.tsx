import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { judgeGame } from '../../../app/hangman/review';
import { type Challenge, packChallenge } from '../../../games/hangman/play/challenge';
import {
  canGuess,
  type Game,
  missesOf,
  resultOf,
  withGuess,
} from '../../../games/hangman/play/game';
import { openingOf } from '../../../games/hangman/rules/position';
import type { WordList } from '../../../games/hangman/rules/word-list';
import { seededRandom } from '../../../random';
import { plural } from '../../../text';
import { nameSize } from '../../../wording/hangman/positions';
import { describeOtherVersion, describeUnjudged } from '../../../wording/hangman/results';
import { spelledAs } from '../../../words/spelling/accents';
import { CopyLink } from '../../components/forms/CopyLink';
import { useTask } from '../../components/hooks';
import { Page } from '../../components/page/Page';
import { Await } from '../../components/tasks/Await';
import { href } from '../../shell/router';
import { Turns } from '../play/Review';
import { Damaged, WithChallenge } from './WithChallenge';

function Judged({
  list,
  game,
  notes,
}: {
  list: WordList;
  game: Game;
  notes?: string;
}): JSX.Element {
  const task = useTask((job) => judgeGame(list, game, job), []);
  return (
    <Await task={task}>
      {(turns) => <Turns list={list} game={game} turns={turns} notes={notes} />}
    </Await>
  );
}

/** The word stays hidden until asked for, as the link may reach someone who has yet to play. */
function Result({
  challenge: { guesses = [], ...challenge },
  list,
}: {
  challenge: Challenge;
  list?: WordList;
}): JSX.Element {
  const [shown, setShown] = useState(false);
  const { word, lives } = challenge;
  // A link made by hand may go on past the end.
  const game = guesses.reduce<Game>(
    (before, letter) => (canGuess(before, letter) ? withGuess(before, letter) : before),
    { word, lives, guesses: [] },
  );
  if (!resultOf(game)) return <Damaged />;
  const result =
    resultOf(game) === 'won' ? `won with ${plural(missesOf(game).length, 'mistake')}` : 'lost';
  return (
    <Page
      title="A friend's result"
      back={href()}
      action={<CopyLink />}
      subtitle={`They ${result}, at ${nameSize(openingOf(word))}.`}
    >
      {shown ? (
        <>
          <section class="panel">
            <h2>
              It was <bdi>{list ? spelledAs(list, word) : word}</bdi>
            </h2>
            <p>They guessed {guesses.join(', ')}.</p>
          </section>
          <a class="button primary" href={href('new-challenge', list ? challenge.list : '')}>
            Send another
          </a>
          {list ? (
            <Judged list={list} game={game} notes={describeOtherVersion(challenge, list)} />
          ) : (
            <p class="muted">{describeUnjudged(challenge)}</p>
          )}
        </>
      ) : (
        <>
          <button class="button primary" onClick={() => setShown(true)}>
            See their game
          </button>
          <a class="button" href={href('challenge', packChallenge(challenge, seededRandom(lives)))}>
            Play it myself first
          </a>
        </>
      )}
    </Page>
  );
}

export function FriendsResult({ path: [packed = ''] }: { path: string[] }): JSX.Element {
  return (
    <WithChallenge packed={packed}>
      {(challenge, list) => <Result key={packed} challenge={challenge} list={list} />}
    </WithChallenge>
  );
}
