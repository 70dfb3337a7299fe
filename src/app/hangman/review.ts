import type { Course, GameFault } from '../../course';
import type { HangmanCourse } from '../../games/hangman/course/course';
import { faultsOf, type JudgedTurn } from '../../games/hangman/play/faults';
import { positionsOf } from '../../games/hangman/play/game';
import { gameOfEntry, type LoggedGame } from '../../games/hangman/play/logged';
import type { HangmanGame } from '../../games/hangman/play/opponent';
import { taughtGuesses, underRules } from '../../games/hangman/play/review';
import { isSameRules } from '../../games/hangman/rules/link-rules';
import { fittingWords } from '../../games/hangman/rules/position';
import type { Answer } from '../../training/log';
import { withoutFinalForms } from '../../words/letters';
import type { Job } from '../task';
import { loadList } from './course';
import { ask } from './solve';

/** The course, or a stand-in with the rules and the word that the game was played with. */
export async function courseOfGame(
  course: HangmanCourse,
  { setup, word }: LoggedGame,
): Promise<HangmanCourse> {
  const { added, removed } = setup ?? course.rules;
  const rules = { lives: course.lives, added, removed };
  if (
    isSameRules(rules, { ...course.rules, lives: course.lives }) &&
    course.list.words.includes(word)
  )
    return course;
  const withWord = {
    ...rules,
    added: [...added, word],
    removed: removed.filter((other) => other !== word),
  };
  return underRules(course, await loadList(course.deck), withWord);
}

/** Each of a game's guesses, against best play. */
export async function judgeGame(
  course: HangmanCourse,
  game: HangmanGame,
  job: Job,
): Promise<JudgedTurn[]> {
  const turns: JudgedTurn[] = [];
  const taught = taughtGuesses(course, game);
  for (const [index, position] of positionsOf(game).slice(0, -1).entries()) {
    const words = fittingWords(turns.at(-1)?.words ?? course.list.words, position);
    const letter = withoutFinalForms(game.guesses[index]!);
    const guess = { position, words, lives: game.lives, letter, taught: taught[index] };
    const report = (): void =>
      job.report({ note: `Judging guess ${index + 1}`, share: index / game.guesses.length });
    turns.push({ position, words, verdict: await ask('judge', guess, { ...job, report }) });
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
  return faultsOf(course, game, await judgeGame(course, game, job), asked);
}
