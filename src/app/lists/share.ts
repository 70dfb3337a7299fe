import { type HouseRules, readRules } from '../../games/hangman/rules/house-rules';
import type { UserList } from '../../storage/schema';
import { respellingsIn, withRespellings } from '../lists/respellings';
import { withoutAccents } from '../../words/spelling/accents';
import { alphabetOf } from '../../words/spelling/letters';
import { checkCounts } from '../../words/limits';
import type { SharedList } from '../../words/link';
import { writeWordList } from '../../words/write';
import { callWordsWorker } from '../../workers/words';
import { requestFor } from '../deck/choice';
import { loadUserList, saveList } from '../store/lists';
import { settingWrite } from '../store/settings';
import type { Job } from '../task';

export interface Received extends SharedList {
  rules?: HouseRules;
}

/** A list that is passed on unchanged is still the edition that its sender made. */
export function sharedFrom(list: UserList, deck: string): SharedList {
  const { id, name, words, glosses, written, plainLetters, edition, edited, changedAt } = list;
  const { lives, added, removed } = requestFor(deck).rules;
  return {
    id,
    name,
    words,
    glosses,
    written,
    plainLetters,
    edition: edited ? changedAt : (edition ?? changedAt),
    rules: { lives, added, removed },
  };
}

export function packInWorker(list: UserList, deck: string, job: Job): Promise<string> {
  return callWordsWorker((api) => api.packList(sharedFrom(list, deck)), job.signal);
}

export async function unpackInWorker(packed: string, job: Job): Promise<Received> {
  const shared = await callWordsWorker((api) => api.unpackList(packed), job.signal);
  const rules = shared.rules ? readRules(shared.rules) : undefined;
  const words = shared.plainLetters ? shared.words.map(withoutAccents) : shared.words;
  checkCounts(0, alphabetOf([...words, ...(rules?.added ?? [])]).length);
  const held = await loadUserList(shared.id);
  const respelled = held && withRespellings(held, respellingsIn(held, shared));
  return { ...shared, rules, ...(respelled && { respelled }) };
}

/** `other` is a version that neither follows this copy nor comes before it. */
export function ageOfLink({ edition }: SharedList, held: UserList): 'older' | 'newer' | 'other' {
  const received = held.edition ?? held.changedAt;
  if (edition < received) return 'older';
  if (held.edition !== undefined && held.edited) return edition === received ? 'older' : 'other';
  return edition > received ? 'newer' : 'other';
}

export async function saveShared(deck: string, { rules, ...shared }: Received): Promise<void> {
  await saveList(
    deck,
    { plainLetters: false, ...shared, edited: false, deleted: false },
    ...(rules ? [settingWrite(`rules:${deck}`, rules)] : []),
  );
}

/** Named as the list is, because the receiver's list takes the file's name. */
export function listFile(list: UserList): File {
  const name = list.name.replace(/[\\/:*?"<>|]/g, ' ').trim() || 'words';
  return new File([writeWordList(list)], `${name}.txt`, { type: 'text/plain' });
}
