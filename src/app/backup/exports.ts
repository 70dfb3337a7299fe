import type { UserList } from '../../storage/schema';
import { ankiText, historyCsv } from '../../training/exports/tables';
import type { Study } from '../../training/schedule/study';
import type { CourseText } from '../../wording/course-text';
import type { Job } from '../task';
import { currentData, datedFile } from './backup';

export async function historyFile(deckOf: (list: UserList) => string, job: Job): Promise<File> {
  const { log, lists } = await currentData(job);
  const names = new Map(lists.map((list) => [deckOf(list), list.name]));
  return datedFile('alasa-nimi-history', 'csv', 'text/csv', historyCsv(log, names));
}

export function ankiFile(study: Study, text: CourseText): File {
  const { course } = study;
  return datedFile(
    `alasa-nimi-${course.id}`,
    'txt',
    'text/plain',
    ankiText(text, study.course.cards.map(text.flashcard)),
  );
}
