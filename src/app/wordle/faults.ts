import { attemptOf, type Course, type GameFault } from '../../course';
import { rowsOf } from '../../games/wordle/clues';
import { cardsAt, type WordleCourse } from '../../games/wordle/course';
import { wordleOfEntry } from '../../games/wordle/play/game';
import { nodeAt } from '../../games/wordle/tree';
import { isEstimate, outcomeOf } from '../../games/wordle/verdict';
import type { Answer } from '../../training/log';
import type { Job } from '../task';
import { judgeAtNode } from './solve';

/** Only at a position whose card has been asked. An opener is a matter of taste, and is left alone. */
export async function findFaults(
  open: Course,
  entry: Answer,
  asked: (card: string) => boolean,
  job: Job,
): Promise<GameFault[]> {
  const course = open as WordleCourse;
  const { guesses, answer, hard } = wordleOfEntry(entry, course.hard);
  if (hard !== course.hard || !course.lists.answers.includes(answer)) return [];
  const rows = rowsOf(guesses, answer);
  for (const [turn, { word }] of rows.entries()) {
    const node = nodeAt(course.root, rows.slice(0, turn));
    const [card] = node ? cardsAt(course, [node]) : [];
    if (turn === 0 || !card || word === card.answer || !asked(card.id)) continue;
    const verdict = await judgeAtNode(course, node!, word, job);
    const outcome = outcomeOf(verdict);
    if (outcome !== 'off-course' && !isEstimate(verdict))
      return [{ turn, card: card.id, attempt: attemptOf(outcome, [word]), isMiss: true }];
  }
  return [];
}
