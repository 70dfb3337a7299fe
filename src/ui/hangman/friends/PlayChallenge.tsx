import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { keepChallenge } from '../../../app/hangman/challenges';
import { playBest } from '../../../app/hangman/solve';
import type { Draft } from '../../../app/store/drafts';
import { type Challenge, packChallenge } from '../../../games/hangman/play/challenge';
import { type Game, missesOf, resultOf } from '../../../games/hangman/play/game';
import { isPhrase } from '../../../games/hangman/rules/phrase-answers';
import type { WordList } from '../../../games/hangman/rules/word-list';
import { withoutSentenceEnd } from '../../../link-text';
import { seededRandom } from '../../../random';
import { formatNumber, hashText, plural } from '../../../text';
import { describeResult } from '../../../wording/hangman/games';
import {
  describeChallengeResult,
  describeOtherVersion,
  describeUnjudged,
} from '../../../wording/hangman/results';
import { alphabetOf } from '../../../words/spelling/letters';
import { CopyLink } from '../../components/forms/CopyLink';
import { Drafted } from '../../components/forms/Drafted';
import { ShareResult } from '../../components/forms/ShareResult';
import { useAction, useTask } from '../../components/hooks';
import { GameFrame, GameResult } from '../../components/play/GameFrame';
import { Await } from '../../components/tasks/Await';
import { isSlow, TaskStatus } from '../../components/tasks/TaskStatus';
import { href } from '../../shell/router';
import { GameStage } from '../parts/GameStage';
import { Solution } from '../parts/Glosses';
import { WithChallenge } from './WithChallenge';

function BestPlay({ list, game }: { list: WordList; game: Game }): JSX.Element {
  const task = useTask((job) => playBest(list.words, game, job), []);
  return (
    <Await task={task}>
      {(best) => {
        const misses = missesOf(best);
        const cost =
          misses.length > 0
            ? `${plural(misses.length, 'mistake')} (${misses.join(', ')})`
            : 'no mistake';
        return (
          <p>
            Best play {resultOf(best) === 'won' ? 'wins' : 'loses too,'} with {cost}.
          </p>
        );
      }}
    </Await>
  );
}

interface Props {
  /** The same for every opening of one link, so that it is kept only once. */
  id: string;
  challenge: Challenge;
  list: WordList | undefined;
  draft: Draft<string[]>;
}

function Keep({
  id,
  challenge,
  list,
  guesses,
}: Omit<Props, 'draft'> & { list: WordList; guesses: string[] }): JSX.Element {
  const [task, start] = useAction<void>();
  const status = task?.state.value.status;
  if (status === 'done') return <p role="status">Kept in Your games, with its review.</p>;
  if (isSlow(task)) return <TaskStatus task={task} />;
  return (
    <button
      class="text-button"
      onClick={() => start((job) => keepChallenge(id, challenge, list, guesses, job))}
    >
      <u>Keep this game</u>
    </button>
  );
}

/** Its guesses are a draft, so it survives a reload and reaches the log only if it is kept. */
function Guessing({ id, challenge, list, draft }: Props): JSX.Element {
  const { word, lives, own } = challenge;
  const alphabet = useMemo(
    () =>
      alphabetOf([
        word,
        own?.letters ?? '',
        ...(list?.words ?? (own ? [] : ['abcdefghijklmnopqrstuvwxyz'])),
      ]),
    [list],
  );
  const game = { word, lives, guesses: draft.content.value ?? [] };
  const { guesses } = game;
  const ending = (): JSX.Element => (
    <>
      <GameResult won={resultOf(game) === 'won'} headline={describeResult(game, list)}>
        {list ? (
          <>
            <Solution list={list} answer={word} />
            <Keep id={id} challenge={challenge} list={list} guesses={guesses} />
            <BestPlay list={list} game={game} />
          </>
        ) : (
          <p>{describeUnjudged(challenge)}</p>
        )}
      </GameResult>
      <div class="buttons">
        <a class="button" href={href()}>
          Learn to win
        </a>
        <a class="button" href={href('new-challenge', list ? challenge.list : '')}>
          Send one back
        </a>
      </div>
      <ShareResult
        text={describeChallengeResult(game)}
        route={href(
          'result',
          packChallenge({ ...challenge, guesses }, seededRandom(guesses.length)),
        )}
      />
    </>
  );
  const picked = list && isPhrase(list.words, word) ? `${word.split(' ').length}` : 'one';
  const note = (
    <p class="muted">
      {list
        ? `A friend has picked ${picked} of the ${formatNumber(list.words.length)} ${list.name} words.`
        : `A friend has picked this from ${own?.name ?? 'a word list'}, which you do not have.`}{' '}
      {list && describeOtherVersion(challenge, list)}
    </p>
  );
  return (
    <GameStage
      course={{ list: list ?? { name: '', words: [word], glosses: {} }, alphabet }}
      game={game}
      onMove={(next) => draft.keep(next.guesses)}
      ending={ending}
      note={note}
    />
  );
}

export function PlayChallenge({ path: [linked = ''] }: { path: string[] }): JSX.Element {
  const packed = withoutSentenceEnd(linked);
  return (
    <WithChallenge packed={packed}>
      {(challenge, list) => (
        <GameFrame title="A friend's challenge" exit={href()} action={<CopyLink />}>
          <Drafted<string[]> name={`challenge:${packed}`}>
            {(draft) => (
              <Guessing
                id={`challenge-${hashText(packed)}`}
                challenge={challenge}
                list={list}
                draft={draft}
              />
            )}
          </Drafted>
        </GameFrame>
      )}
    </WithChallenge>
  );
}
