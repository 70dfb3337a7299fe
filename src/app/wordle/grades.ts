import { sumBy } from '../../collections';
import { poolFor, rowsOf, type Pool } from '../../games/wordle/clues';
import type { WordleCourse } from '../../games/wordle/course';
import { isPlayable } from '../../games/wordle/lists';
import { wordleOfEntry } from '../../games/wordle/play/game';
import {
  judgedAmong,
  lossOfGame,
  luckOf,
  wasChancy,
  type Luck,
} from '../../games/wordle/play/review';
import { answersLeft, type Row } from '../../games/wordle/score';
import type { Verdict } from '../../games/wordle/verdict';
import { readFile } from '../../storage/files';
import type { Day } from '../../training/days';
import type { Answer } from '../../training/log';
import { cachedOrMade } from '../deck/cached';
import { dayOfGame, loadGamesByDay } from '../games/kept';
import type { Job } from '../task';
import { courseOfGame } from './course';
import { judge } from './solve';

/** Change this when a game would get another grade, and devices judge theirs again. */
const GRADING = '1';

export interface Grade {
  /** The guesses that its choices cost against best play. */
  loss: number;
  isEstimate: boolean;
  /** As a `Luck`'s rank. */
  luck: number;
}

export type GradedGame = Grade & { entry: Answer; day: Day };

/** Each guess against the best one. `verdicts` may hold those that an earlier try found. */
export async function judgeRows(
  course: WordleCourse,
  rows: Row[],
  pool: Pool,
  job: Job,
  verdicts: Verdict[] = [],
): Promise<Verdict[]> {
  for (const [turn, { word }] of rows.entries()) {
    job.report({ note: `Judging guess ${turn + 1}`, share: turn / rows.length });
    const before = rows.slice(0, turn);
    verdicts[turn] ??= await judge(
      course,
      before,
      judgedAmong(course.lists, pool, before),
      word,
      job,
    );
  }
  return verdicts;
}

export function lucksOf(rows: readonly Row[], pool: Pool): Luck[] {
  return rows.map((row, turn) => luckOf(answersLeft(pool.words, rows.slice(0, turn)), row));
}

async function grade(open: WordleCourse, entry: Answer, job: Job): Promise<Grade> {
  const { guesses, answer, hard } = wordleOfEntry(entry, open.hard);
  const course = await courseOfGame(open, entry, hard, job);
  const rows = rowsOf(guesses, answer);
  const pool = poolFor(course.lists, rows, answer);
  const chancy = lucksOf(rows, pool).filter(wasChancy);
  const luck = chancy.length > 0 ? sumBy(chancy, ({ rank }) => rank) / chancy.length : 0.5;
  return { ...lossOfGame(await judgeRows(course, rows, pool, job), !!course.best), luck };
}

/** Judges each game once, the latest first, and keeps its grade. `onSome` hears of them before each that takes time. */
export async function gradeGames(
  course: WordleCourse,
  job: Job,
  onSome: (games: GradedGame[], waiting: number) => void,
): Promise<void> {
  const entries = (await loadGamesByDay(course.deck)).filter(
    ({ guesses, target }) => guesses.length > 0 && [...guesses, target ?? ''].every(isPlayable),
  );
  const nameOf = ({ id }: Answer): string => `grade:${id}`;
  const grades = await Promise.all(
    entries.map(
      async (entry) =>
        JSON.parse((await readFile(nameOf(entry), GRADING)) ?? 'null') as Grade | null,
    ),
  );
  const tell = (): void => {
    const graded = entries.flatMap((entry, index) =>
      grades[index] ? { ...grades[index], entry, day: dayOfGame(entry) } : [],
    );
    onSome(graded, entries.length - graded.length);
  };
  tell();
  for (const [index, entry] of entries.entries()) {
    if (grades[index]) continue;
    grades[index] = await cachedOrMade(nameOf(entry), GRADING, job, (shared) =>
      grade(course, entry, shared),
    );
    tell();
  }
}
