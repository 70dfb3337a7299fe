import { groupBy } from '../../collections';
import { type Course, type HabitOf, slipOf } from '../../course';
import { asReadToday } from '../../storage/history/as-read';
import { asOneHistory } from '../../storage/history/wordle-decks';
import type { UserList } from '../../storage/schema';
import { parseDay } from '../../training/days';
import { ankiText, historyCsv } from '../../training/exports/tables';
import { type Answer, standingAnswers } from '../../training/log';
import type { CardText, CourseText } from '../../wording/course-text';
import type { Job } from '../task';
import { currentData, datedFile } from './backup';

/** `namerFor` gives the names of a deck's habits, if its game has any. */
export async function historyFile(
  deckOf: (list: UserList) => string,
  namerFor: (deck: string, courses: string[], job: Job) => Promise<HabitOf | undefined>,
  job: Job,
): Promise<File> {
  const data = await currentData(job);
  const log = asOneHistory(data.log);
  // Wordle's one history is of no one list.
  const names = new Map(
    data.lists.flatMap((list) => (list.guesses ? [] : [[deckOf(list), list.name]])),
  );
  const namers = new Map<string, HabitOf | undefined>();
  // A list that has been deleted has no course to tell its habits by.
  for (const [deck, answers] of groupBy(standingAnswers(log), (answer) => answer.deck)) {
    const courses = answers.map(({ course }) => course);
    namers.set(deck, await namerFor(deck, courses, job).catch(() => undefined));
  }
  const habitOf = (logged: Answer): string | undefined => {
    const answer = asReadToday(logged);
    const { deck, card, course, day, rating } = answer;
    return rating === 'again'
      ? namers.get(deck)?.({ ...slipOf(answer), card, course, day: parseDay(day) })
      : undefined;
  };
  return datedFile('alasa-nimi-history', 'csv', 'text/csv', historyCsv(log, names, habitOf));
}

export function ankiFile({ id, cards }: Course, text: CourseText, { flashcard }: CardText): File {
  return datedFile(`alasa-nimi-${id}`, 'txt', 'text/plain', ankiText(text, cards.map(flashcard)));
}
