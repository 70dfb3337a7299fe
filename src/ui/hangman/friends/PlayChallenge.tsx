import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { loadShippedList } from '../../../app/hangman/course';
import { playBest } from '../../../app/hangman/solve';
import type { Draft } from '../../../app/store/drafts';
import { unpackChallenge, type Challenge } from '../../../games/hangman/play/challenge';
import { missesOf, resultOf, type Game } from '../../../games/hangman/play/game';
import type { WordList } from '../../../games/hangman/rules/word-list';
import { withoutSentenceEnd } from '../../../link-text';
import { formatNumber, plural } from '../../../text';
import { describeResult } from '../../../wording/hangman/games';
import { alphabetOf } from '../../../words/letters';
import { Drafted } from '../../components/forms/Drafted';
import { Problem } from '../../components/forms/Fields';
import { useTask } from '../../components/hooks';
import { GameFrame, GameResult } from '../../components/play/GameFrame';
import { Await } from '../../components/tasks/TaskStatus';
import { NotFound } from '../../shell/NotFound';
import { href } from '../../shell/router';
import { GameStage } from '../parts/GameStage';
import { Glosses } from '../parts/Glosses';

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
  challenge: Challenge;
  list: WordList;
  draft: Draft<string[]>;
}

/** Its guesses are a draft, so it survives a reload and never reaches the log. */
function Guessing({ challenge: { list: id, word, lives }, list, draft }: Props): JSX.Element {
  const alphabet = useMemo(() => alphabetOf(list.words), [list]);
  const game = { word, lives, guesses: draft.content.value ?? [] };
  const ending = (): JSX.Element => (
    <>
      <GameResult won={resultOf(game) === 'won'} headline={describeResult(game)}>
        <Glosses list={list} words={[word]} target={word} />
        <BestPlay list={list} game={game} />
      </GameResult>
      <div class="buttons">
        <a class="button" href={href()}>
          Learn to win
        </a>
        <a class="button primary" href={href('new-challenge', id)}>
          Send one back
        </a>
      </div>
    </>
  );
  const note = (
    <p class="muted">
      A friend has picked one of the {formatNumber(list.words.length)} {list.name} words.
    </p>
  );
  return (
    <GameStage
      course={{ list, alphabet }}
      game={game}
      onMove={({ guesses }) => draft.keep(guesses)}
      ending={ending}
      note={note}
    />
  );
}

function Unplayable({ children }: { children: string }): JSX.Element {
  return (
    <NotFound title="This link does not work">
      <Problem>{children}</Problem>
    </NotFound>
  );
}

export function PlayChallenge({ path: [packed = ''] }: { path: string[] }): JSX.Element {
  const challenge = useMemo(() => unpackChallenge(packed), [packed]);
  const task = useTask(async () => challenge && loadShippedList(challenge.list), [packed]);
  if (!challenge)
    return (
      <Unplayable>
        This challenge is cut short or damaged. Ask your friend to send it again.
      </Unplayable>
    );
  return (
    <Await task={task}>
      {(list) =>
        list?.words.includes(challenge.word) ? (
          <GameFrame title="A friend's challenge" exit={href()}>
            <Drafted<string[]> name={`challenge:${withoutSentenceEnd(packed)}`}>
              {(draft) => <Guessing challenge={challenge} list={list} draft={draft} />}
            </Drafted>
          </GameFrame>
        ) : (
          <Unplayable>
            This challenge uses a word list that this version of the app lacks.
          </Unplayable>
        )
      }
    </Await>
  );
}
