import { expose } from 'comlink';
import { readBackup } from '../storage/backup';
import { parseBackup } from '../storage/backup-format';
import { disconnect, explainFailure } from '../storage/database';
import { mergeBackup, newsIn } from '../storage/merge';
import { throttled } from './time';

export interface Preview {
  answers: number;
  /** The first and last day with an answer. */
  span: [string, string] | null;
  highestOrder: number;
  newAnswers: number;
  newEntries: number;
  newSettings: number;
  newLists: string[];
  deletedLists: string[];
  resets: number;
}

async function usingStorage<Result>(work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    throw new Error(explainFailure(error), { cause: error });
  } finally {
    disconnect();
  }
}

const api = {
  async preview(file: File): Promise<Preview> {
    const backup = parseBackup(await file.text());
    const news = newsIn(backup, await usingStorage(readBackup));
    const days = backup.log.flatMap(({ kind, day }) => (kind === 'answer' ? day : [])).sort();
    const count = (wanted: string): number => news.log.filter(({ kind }) => kind === wanted).length;
    const lists = (gone: boolean): string[] =>
      news.lists.filter(({ deleted }) => deleted === gone).map(({ name }) => name);
    return {
      answers: days.length,
      span: days.length > 0 ? [days[0]!, days.at(-1)!] : null,
      highestOrder: backup.log.reduce((highest, { order }) => Math.max(highest, order), 0),
      newAnswers: count('answer'),
      newEntries: news.log.length,
      newSettings: news.settings.length + news.extras.length,
      newLists: lists(false),
      deletedLists: lists(true),
      resets: count('reset'),
    };
  },

  async merge(file: File, report: (share: number) => void): Promise<void> {
    const backup = parseBackup(await file.text());
    await usingStorage(() => mergeBackup(backup, throttled(report)));
  },
};

export type BackupApi = typeof api;

expose(api);
