import type { JSX } from 'preact';
import { ask } from '../../app/hangman/solve';
import type { HangmanCourse } from '../../games/hangman/course';
import { positionsOf } from '../../games/hangman/executioner';
import type { Game } from '../../games/hangman/executioner';
import { fittingWords } from '../../games/hangman/position';
import type { Position } from '../../games/hangman/position';
import { cardsToDrill, courseNodeAt } from '../../games/hangman/review';
import type { Verdict } from '../../games/hangman/verdict';
import { DrillButton } from '../components/DrillButton';
import { Page } from '../components/Page';
import { Toned } from '../components/Stage';
import { Await } from '../components/TaskStatus';
import { useTask } from '../hooks';
import { href } from '../router';
import { Place, positionLink } from './Board';
import { Explanation, headlineOf, toneOf } from './Explanation';
import { describeResult } from './GameScreen';
import '../styles/review.css';

interface Props {
  course: HangmanCourse;
  game: Game;
  onRetry: (turn: number) => void;
  onAgain: () => void;
}

interface Turn {
  position: Position;
  words: string[];
  verdict: Verdict;
}

function TurnReview({
  course,
  turn,
  onRetry,
}: {
  course: HangmanCourse;
  turn: Turn;
  onRetry: () => void;
}): JSX.Element {
  const { position, words, verdict } = turn;
  const { kind, guess, estimate } = verdict;
  const expected = courseNodeAt(course, position)?.letter;
  const offCourse = expected && expected !== guess.letter && (
    <span class="muted">Your course plays {expected}.</span>
  );
  const headline = (
    <span class="turn">
      <Place position={position} />
      <Toned tone={toneOf(verdict)}>
        {headlineOf(verdict)}
        {estimate && ' (estimate)'}
      </Toned>
      {offCourse}
    </span>
  );
  if (kind === 'best') return <li>{headline}</li>;
  return (
    <li>
      <details open={kind === 'losing'}>
        <summary>{headline}</summary>
        <div class="column">
          <Explanation verdict={verdict} words={words} />
          <div class="buttons">
            <button class="button" onClick={onRetry}>
              Replay from here
            </button>
            <a class="button" href={positionLink(course.deck, position)}>
              Explore
            </a>
          </div>
        </div>
      </details>
    </li>
  );
}

function summarize(verdicts: readonly Verdict[]): string {
  const lostAt = verdicts.findIndex(({ kind }) => kind === 'losing');
  const best = verdicts.filter(({ kind }) => kind === 'best').length;
  const tally = `${best} of ${verdicts.length} guesses were best.`;
  if (lostAt >= 0) return `The sure win was lost at guess ${lostAt + 1}. ${tally}`;
  return verdicts[0]?.sureWin
    ? `The win was never in doubt. ${tally}`
    : `There was no sure win to keep. ${tally}`;
}

export function Review({ course, game, onRetry, onAgain }: Props): JSX.Element {
  const task = useTask(
    async (job) => {
      const turns: Turn[] = [];
      for (const [index, position] of positionsOf(game).slice(0, -1).entries()) {
        const words = fittingWords(turns.at(-1)?.words ?? course.list.words, position);
        const guess = { position, words, lives: game.lives, letter: game.guesses[index]! };
        const report = (): void =>
          job.report({ note: `Judging guess ${index + 1}`, share: index / game.guesses.length });
        turns.push({ position, words, verdict: await ask('judge', guess, { ...job, report }) });
      }
      return turns;
    },
    [game.id],
  );
  return (
    <Page title="Review" back={href('play')} subtitle={describeResult(game)}>
      <Await task={task}>
        {(turns) => {
          const verdicts = turns.map(({ verdict }) => verdict);
          return (
            <>
              <p>{summarize(verdicts)}</p>
              <ol class="panel turns">
                {turns.map((turn, index) => (
                  <TurnReview course={course} turn={turn} onRetry={() => onRetry(index)} />
                ))}
              </ol>
              <DrillButton cards={cardsToDrill(course, game, verdicts)}>
                Drill these positions
              </DrillButton>
            </>
          );
        }}
      </Await>
      <button class="button" onClick={onAgain}>
        Play again
      </button>
    </Page>
  );
}
