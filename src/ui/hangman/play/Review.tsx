import type { ComponentChildren, JSX } from 'preact';
import { setRules } from '../../../app/deck/choice';
import { loadList } from '../../../app/hangman/course';
import { courseOfGame, judgeGame } from '../../../app/hangman/review';
import type { HangmanCourse } from '../../../games/hangman/course/course';
import { forgottenAt, type JudgedTurn } from '../../../games/hangman/play/faults';
import { missesOf, resultOf, type Game } from '../../../games/hangman/play/game';
import type { LoggedGame } from '../../../games/hangman/play/logged';
import { opponentOf } from '../../../games/hangman/play/opponent';
import { cardsToDrill, checkGuesses, wantedAt } from '../../../games/hangman/play/review';
import { addWord } from '../../../games/hangman/rules/edit-rules';
import { countFits } from '../../../games/hangman/rules/phrase-answers';
import { versionOf } from '../../../games/hangman/rules/version';
import type { WordList } from '../../../games/hangman/rules/word-list';
import { isFault } from '../../../games/hangman/solver/verdict';
import { joinList, plural } from '../../../text';
import { describeResult } from '../../../wording/hangman/games';
import {
  describeForgetting,
  describeGuesses,
  describeTossUp,
  sureWinWentAt,
} from '../../../wording/hangman/review';
import { spelledAs } from '../../../words/spelling/accents';
import { useTask } from '../../components/hooks';
import { Page } from '../../components/page/Page';
import { Toned } from '../../components/page/Toned';
import { Await } from '../../components/tasks/Await';
import { DrillButton } from '../../screens/round/DrillButton';
import { href } from '../../shell/router';
import type { HouseRules } from '../../../games/hangman/rules/house-rules';
import { Place } from '../parts/Board';
import { Explanation, headlineOf, ShapeNote, toneOf } from '../parts/Explanation';
import { positionLink } from '../parts/position-link';
import '../../components/play/review.css';

interface Props {
  course: HangmanCourse;
  game: LoggedGame;
  /** What the review has had to take for granted. */
  assumed?: string;
  back?: string;
  onRetry?: (turn: number) => void;
  /** In words. */
  date?: string;
  /** Its further buttons. */
  children?: ComponentChildren;
}

function TurnReview({
  course,
  turn,
  number,
  lostWin,
  note,
  onRetry,
}: {
  course?: HangmanCourse;
  turn: JudgedTurn;
  number: number;
  /** The sure win went with this guess. */
  lostWin: boolean;
  note?: string | false;
  onRetry?: () => void;
}): JSX.Element {
  const { position, verdict } = turn;
  const { kind, guess, estimate } = verdict;
  const wanted = course && wantedAt(course, turn);
  const offCourse = wanted && (
    <span class="muted">
      Your {turn.expected ? 'course' : 'last resort'} plays {wanted}.
    </span>
  );
  const headline = (
    <span class="turn">
      <span>
        <b class="turn-number">{number}</b> <Place position={position} />
      </span>
      <Toned tone={toneOf(verdict)}>
        {turn.follows === 'resort' && kind !== 'best'
          ? `${guess.letter} follows your last resort`
          : headlineOf(verdict)}
        {estimate && isFault(verdict) && ' (estimate)'}
      </Toned>
      {lostWin && kind !== 'losing' && <Toned tone="wrong">The sure win went here</Toned>}
      <ShapeNote flaw={verdict.shapeFlaw} /> {offCourse}
      {note && <span>{note}</span>}
    </span>
  );
  const marked = lostWin ? 'turning' : undefined;
  if (!isFault(verdict)) return <li class={marked}>{headline}</li>;
  return (
    <li class={marked}>
      <details>
        <summary>{headline}</summary>
        <div class="column">
          <Explanation verdict={verdict} fits={turn} />
          <div class="buttons">
            {onRetry && (
              <button class="button" onClick={onRetry}>
                Replay from here
              </button>
            )}
            {course && (
              <a class="button" href={positionLink(course, position)}>
                Explore
              </a>
            )}
          </div>
        </div>
      </details>
    </li>
  );
}

interface TurnsProps {
  list: WordList;
  game: Game;
  /** Absent for someone else's game. */
  course?: HangmanCourse;
  turns: JudgedTurn[];
  notes?: string;
  onRetry?: (turn: number) => void;
}

export function Turns({ course, list, game, turns, notes, onRetry }: TurnsProps): JSX.Element {
  const forgotten = course && turns[forgottenAt(course, game, turns)];
  const verdicts = turns.map(({ verdict }) => verdict);
  const isTossUp = (turn: JudgedTurn): boolean =>
    turn === turns.at(-1) &&
    missesOf(game).length >= game.lives &&
    !game.unlisted &&
    countFits(turn) > 1 &&
    !isFault(turn.verdict);
  return (
    <>
      <p>{describeGuesses(verdicts)}</p>
      {notes && <p class="muted">{notes}</p>}
      <ol class="panel turns">
        {turns.map((turn, index) => (
          <TurnReview
            course={course}
            turn={turn}
            number={index + 1}
            lostWin={index + 1 === sureWinWentAt(verdicts)}
            note={
              turn === forgotten
                ? describeForgetting(game.word, turn.words.length, list)
                : isTossUp(turn) && describeTossUp(turns, list)
            }
            onRetry={onRetry && (() => onRetry(index))}
          />
        ))}
      </ol>
    </>
  );
}

function AddToRules({
  course: { deck, list, rules },
  answer,
}: {
  course: HangmanCourse;
  answer: string;
}): JSX.Element | null {
  const words = answer.split(' ').filter((word) => !list.words.includes(word));
  const add = async (): Promise<void> => {
    const base = await loadList(deck);
    const withWord = (before: HouseRules, word: string): HouseRules => {
      const after = addWord(before, base, word);
      return 'flaw' in after ? before : after;
    };
    await setRules(deck, words.reduce(withWord, rules));
  };
  return words.length === 0 ? null : (
    <button class="button" onClick={() => void add()}>
      Add {joinList(words)} to the house rules
    </button>
  );
}

export function Review({
  course: open,
  game,
  assumed,
  date,
  back = href('play'),
  onRetry,
  children,
}: Props): JSX.Element {
  const task = useTask(
    async (job) => {
      const course = await courseOfGame(open, game);
      return {
        course,
        turns: await judgeGame(course.list, game, job, checkGuesses(course, game)),
      };
    },
    [game.id],
  );
  return (
    <Page
      title="Review"
      back={back}
      subtitle={`${describeResult(game, open.list)}${resultOf(game) === 'won' ? `: it was ${spelledAs(open.list, game.word)}` : ''}${date ? ` · ${date}` : ''}`}
    >
      <Await
        task={task}
        below={[game.unlisted && <AddToRules course={open} answer={game.word} />, children]}
      >
        {({ course, turns }) => {
          const verdicts = turns.map(({ verdict }) => verdict);
          const notes = [
            assumed,
            game.unlisted &&
              `${game.word} was not in the list, so only the guesses made while a listed word fitted are judged.`,
            game.endedEarly === 'lost' && 'The game ended with lives left.',
            game.setup &&
              game.setup.list !== versionOf(course.list) &&
              'The word list has changed since. The review goes by its present words.',
            game.given &&
              `The first ${plural(game.given, 'guess was', 'guesses were')} on the board at the start.`,
            opponentOf(game).clue &&
              'The verdicts take no account of the clue, so only a forgotten word counts against you.',
          ].filter(Boolean);
          return (
            <>
              <Turns
                course={{ ...course, lives: game.lives }}
                list={course.list}
                game={game}
                turns={turns}
                notes={notes.join(' ')}
                onRetry={course === open && !game.unlisted ? onRetry : undefined}
              />
              <DrillButton cards={course === open ? cardsToDrill(course, game, verdicts) : []}>
                Drill these positions
              </DrillButton>
            </>
          );
        }}
      </Await>
    </Page>
  );
}
