import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { today } from '../../../app/clock';
import { loadList } from '../../../app/hangman/course';
import { loadPuzzle, openPuzzlePlay } from '../../../app/hangman/puzzle';
import type { Draft } from '../../../app/store/drafts';
import { TOKI_PONA_DECK } from '../../../games/hangman/course/course';
import { gameAfter, resultOf } from '../../../games/hangman/play/game';
import type { PuzzlePlay } from '../../../games/hangman/play/puzzle';
import { DEFAULT_LIVES, fittingWords, guessedLetters } from '../../../games/hangman/rules/position';
import { glyphOf, type WordList } from '../../../games/hangman/rules/word-list';
import type { Puzzle } from '../../../games/hangman/studies/puzzles';
import { withoutSentenceEnd } from '../../../link-text';
import { formatDay, isDayText, parseDay, type Day } from '../../../training/days';
import { describeResult } from '../../../wording/hangman/games';
import { describePuzzleResult } from '../../../wording/hangman/results';
import { glossOf } from '../../../words/gloss';
import { alphabetOf } from '../../../words/spelling/letters';
import { nameDay } from '../../components/dates';
import { CopyLink } from '../../components/forms/CopyLink';
import { ShareResult } from '../../components/forms/ShareResult';
import { useTask } from '../../components/hooks';
import { Lexicon } from '../../components/page/lexicon';
import { GameFrame, GameResult } from '../../components/play/GameFrame';
import { Await } from '../../components/tasks/Await';
import { NotFound } from '../../shell/NotFound';
import { go, href } from '../../shell/router';
import { GameStage } from '../parts/GameStage';
import { Solution } from '../parts/Glosses';
import { Rescue } from '../parts/Rescue';

interface Props {
  day: Day;
  list: WordList;
  puzzle: Puzzle;
  draft: Draft<PuzzlePlay>;
}

function Solving({ day, list, puzzle: { letter, ...position }, draft }: Props): JSX.Element {
  const play = draft.content.value ?? {};
  const course = useMemo(
    () => ({ list, alphabet: alphabetOf(list.words), lives: DEFAULT_LIVES }),
    [list],
  );
  const words = fittingWords(list.words, position);
  const { game, guess, sawWords } = play;
  // It opens on its explanation, even if it has been played out.
  const [playing, setPlaying] = useState(false);
  const isHalfPlayed = !!game && resultOf(game) === null;
  const playOut = (): void => {
    const fresh = gameAfter([...guessedLetters(position)], words[0]!, DEFAULT_LIVES);
    if (!isHalfPlayed) draft.keep({ ...play, game: fresh });
    setPlaying(true);
  };
  const actions = (again: string): JSX.Element => (
    <>
      <button class="button" onClick={playOut}>
        {again}
      </button>
      <ShareResult
        text={describePuzzleResult(formatDay(day), guess === letter, sawWords)}
        route={href('puzzle', formatDay(day))}
      />
    </>
  );
  if (game && playing) {
    const ending = (): JSX.Element => (
      <>
        <GameResult won={resultOf(game) === 'won'} headline={describeResult(game)}>
          <Solution list={list} answer={game.word} />
        </GameResult>
        {actions('Play it out again')}
      </>
    );
    return (
      <GameStage
        cheats
        course={course}
        game={game}
        onMove={(next) => draft.keep({ ...play, game: next })}
        ending={ending}
      />
    );
  }
  return (
    <Rescue
      course={course}
      node={{ position, words }}
      asks="Only one letter still wins for sure."
      given={guess}
      onShowWords={() => draft.keep({ ...play, sawWords: true })}
      onGuess={(first) => draft.keep({ ...play, guess: first })}
      onDone={() => go(href())}
      after={() =>
        actions(isHalfPlayed ? 'Go on against the cheater' : 'Play it out against the cheater')
      }
    />
  );
}

function PuzzleOf({ day }: { day: Day }): JSX.Element {
  const task = useTask(
    () => Promise.all([loadList(TOKI_PONA_DECK), loadPuzzle(day), openPuzzlePlay(day)]),
    [day],
  );
  return (
    <GameFrame
      title={day === today.value ? "Today's puzzle" : `The puzzle of ${nameDay(day, today.value)}`}
      exit={href()}
      action={<CopyLink route={href('puzzle', formatDay(day))} />}
    >
      <Await task={task}>
        {([list, puzzle, draft]) => (
          <Lexicon.Provider
            value={(word) => ({ meaning: glossOf(list, word), glyph: glyphOf(list, word) })}
          >
            <Solving key={day} day={day} list={list} puzzle={puzzle} draft={draft} />
          </Lexicon.Provider>
        )}
      </Await>
    </GameFrame>
  );
}

/** `#/puzzle`, or `#/puzzle/YYYY-MM-DD` from a shared result. */
export function DailyPuzzle({ path: [linked] }: { path: string[] }): JSX.Element {
  // The day may turn while it is open.
  const [opened] = useState(today.value);
  const date = linked && withoutSentenceEnd(linked);
  if (date && !isDayText(date)) return <NotFound />;
  return <PuzzleOf day={date ? parseDay(date) : opened} />;
}
