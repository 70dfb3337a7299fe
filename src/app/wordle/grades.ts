import { sumBy, weaklyMemoized } from '../../collections';
import { poolFor, rowsOf, type Pool } from '../../games/wordle/clues';
import type { WordleCourse } from '../../games/wordle/course';
import { hashLists, isPlayable, type Lists } from '../../games/wordle/lists';
import { wordleOfEntry } from '../../games/wordle/play/game';
import {
  judgedAmong,
  lossOfGame,
  luckOf,
  wasChancy,
  type Luck,
} from '../../games/wordle/play/review';
import { answersLeft, rowKey, type Row } from '../../games/wordle/score';
import type { Verdict } from '../../games/wordle/verdict';
import { readFile } from '../../storage/files';
import { hashText } from '../../text';
import type { Day } from '../../training/days';
import type { Answer } from '../../training/log';
import { cachedOrMade } from '../deck/cached';
import { dayOfGame, loadGamesByDay } from '../games/kept';
import type { Job } from '../task';
import { folderOf, inMode } from './course';
import { judge } from './solve';

/** Change this when a game would get another grade, and devices judge theirs again. */
const GRADING = '2';

export interface Grade {
  /** The guesses that its choices cost against best play. */
  loss: number;
  isEstimate: boolean;
  /** As a `Luck`'s rank. */
  luck: number;
  /** Each guess's, which its review shows. */
  values: Pick<Verdict, 'guess' | 'rival'>[];
}

export interface GradedGame {
  entry: Answer;
  day: Day;
  /** Absent until it has been judged. */
  grade?: Grade;
}

export function lucksOf(rows: readonly Row[], pool: Pool): Luck[] {
  return rows.map((row, turn) => luckOf(answersLeft(pool.words, rows.slice(0, turn)), row));
}

/** A grade goes by the game and the lists in use, whenever the game was entered. */
function nameOf({ own, hard }: WordleCourse, rows: readonly Row[], answer = ''): string {
  return `grade:${folderOf(own)}:${hashText(`${hard} ${rows.map(rowKey).join()} ${answer}`)}`;
}

const sourceOf = weaklyMemoized((lists: Lists) => `${GRADING} ${hashLists(lists)}`);

/** A search against the clock would not find the same twice, so each game is judged once. */
export function gradeOf(
  course: WordleCourse,
  rows: Row[],
  answer: string | undefined,
  job: Job,
): Promise<Grade> {
  return cachedOrMade(nameOf(course, rows, answer), sourceOf(course.lists), job, async (shared) => {
    const pool = poolFor(course.lists, rows, answer);
    const verdicts: Verdict[] = [];
    for (const [turn, { word }] of rows.entries()) {
      shared.report({ note: `Judging guess ${turn + 1}`, share: turn / rows.length });
      const before = rows.slice(0, turn);
      verdicts.push(
        await judge(course, before, judgedAmong(course.lists, pool, before), word, shared),
      );
    }
    const chancy = lucksOf(rows, pool).filter(wasChancy);
    return {
      ...lossOfGame(verdicts),
      luck: chancy.length > 0 ? sumBy(chancy, ({ rank }) => rank) / chancy.length : 0.5,
      values: verdicts.map(({ guess, rival }) => ({ guess, rival })),
    };
  });
}

export function verdictsOf({ values }: Grade, lists: Lists, rows: Row[], pool: Pool): Verdict[] {
  return values.map((value, turn) => {
    const before = rows.slice(0, turn);
    return { ...value, rows: before, answers: judgedAmong(lists, pool, before) };
  });
}

/** Grades every game, the latest first. `onSome` hears of them before each that takes time. */
export async function gradeGames(
  open: WordleCourse,
  job: Job,
  onSome: (games: GradedGame[]) => void,
): Promise<void> {
  const played = (await loadGamesByDay(open.deck))
    .filter(
      ({ guesses, target }) => guesses.length > 0 && [...guesses, target ?? ''].every(isPlayable),
    )
    .map((entry) => {
      const { guesses, answer, hard } = wordleOfEntry(entry, open.hard);
      return { entry, rows: rowsOf(guesses, answer), answer, hard };
    });
  const games: GradedGame[] = await Promise.all(
    played.map(async ({ entry, rows, answer, hard }) => {
      const kept = await readFile(nameOf({ ...open, hard }, rows, answer), sourceOf(open.lists));
      return {
        entry,
        day: dayOfGame(entry),
        grade: kept ? (JSON.parse(kept) as Grade) : undefined,
      };
    }),
  );
  onSome([...games]);
  for (const [index, { rows, answer, hard }] of played.entries()) {
    if (games[index]!.grade) continue;
    games[index] = {
      ...games[index]!,
      grade: await gradeOf(await inMode(open, hard), rows, answer, job),
    };
    onSome([...games]);
  }
}
