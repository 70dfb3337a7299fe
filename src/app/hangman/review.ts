import type { Course, GameFault } from '../../course';
import type { HangmanCourse } from '../../games/hangman/course/course';
import { faultsOf, type JudgedTurn } from '../../games/hangman/play/faults';
import { type Game, positionsOf } from '../../games/hangman/play/game';
import { gameOfEntry, type LoggedGame } from '../../games/hangman/play/logged';
import { checkGuesses, underRules, type CheckedGuess } from '../../games/hangman/play/review';
import { isSameRules } from '../../games/hangman/rules/link-rules';
import { fitsInGame, isAnswer, partsOf } from '../../games/hangman/rules/phrase-answers';
import type { WordList } from '../../games/hangman/rules/word-list';
import type { Answer } from '../../training/log';
import type { Job } from '../task';
import { loadList } from './course';
import { ask } from './solve';

/** The course, or a stand-in with the rules and the word that the game was played with. */
export async function courseOfGame(
  course: HangmanCourse,
  { setup, word, unlisted }: LoggedGame,
): Promise<HangmanCourse> {
  const { added, removed } = setup ?? course.rules;
  const rules = { lives: course.lives, added, removed };
  if (
    isSameRules(rules, { ...course.rules, lives: course.lives }) &&
    isAnswer(course.list.words, word) === !unlisted
  )
    return course;

  const parts = unlisted ? [] : partsOf(course.list.words, word);
  const withWord = {
    ...rules,
    added: [...added, ...parts],
    removed: removed.filter((other) => !parts.includes(other)),
  };
  return underRules(course, await loadList(course.deck), withWord);
}

/** Each of a game's guesses, against best play, while a listed word fits. With `checked`, also against the player's course. */
export async function judgeGame(
  { words, shape }: WordList,
  game: Game,
  job: Job,
  checked: CheckedGuess[] = [],
): Promise<JudgedTurn[]> {
  const turns: JudgedTurn[] = [];
  for (const [index, position] of positionsOf(game).slice(0, -1).entries()) {
    const fits = fitsInGame(turns.at(-1)?.words ?? words, game.word, position);
    if (fits.words.length === 0) break;
    const letter = game.guesses[index]!;
    const { expected, follows } = checked[index] ?? {};
    const guess = {
      position,
      ...fits,
      lives: game.lives,
      letter,
      rival: expected,
      taught: !!follows,
      shape,
    };
    const report = (): void =>
      job.report({ note: `Judging guess ${index + 1}`, share: index / game.guesses.length });
    const verdict = await ask('judge', guess, { ...job, report });
    turns.push({ position, letter, expected, follows, ...fits, verdict });
  }
  return turns;
}

export async function findFaults(
  open: Course,
  entry: Answer,
  asked: (card: string) => boolean,
  job: Job,
): Promise<GameFault[]> {
  const game = gameOfEntry(entry, (open as HangmanCourse).lives);
  const course = await courseOfGame(open as HangmanCourse, game);
  return faultsOf(
    course,
    game,
    await judgeGame(course.list, game, job, checkGuesses(course, game)),
    asked,
  );
}
