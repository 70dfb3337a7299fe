import type { Attempt } from '../course';
import { compareText } from '../text';

export type Mode = 'scheduled' | 'practice' | 'play';

interface Stamp {
  /** Random, and made before the first write, so that a retry cannot double the entry. */
  id: string;
  time: number;
  /** The local day as YYYY-MM-DD, fixed when written. */
  day: string;
}

export interface Answer extends Stamp, Attempt {
  kind: 'answer';
  deck: string;
  card: string;
  course: string;
  round: string;
  mode: Mode;
  /** Milliseconds. */
  duration: number;
}

export interface Undo extends Stamp {
  kind: 'undo';
  undoes: string;
}

export interface Reset extends Stamp {
  kind: 'reset';
  deck: string;
}

/** An entry before storage gives it its place in the log. */
export type Draft = Answer | Undo | Reset;

/** The log may also hold kinds and fields from later versions. They are kept and passed over. */
export type Entry = Draft & { order: number };

export function compareEntries(a: Entry, b: Entry): number {
  return a.order - b.order || compareText(a.id, b.id);
}

/** The answers that count, in order: those with no later undo, and no later reset of their deck. */
export function standingAnswers(entries: readonly Entry[]): Answer[] {
  const undone = new Set<string>();
  const resetDecks = new Set<string>();
  const answers: Answer[] = [];
  for (const entry of [...entries].sort(compareEntries).reverse()) {
    if (entry.kind === 'undo') undone.add(entry.undoes);
    if (entry.kind === 'reset') resetDecks.add(entry.deck);
    if (entry.kind === 'answer' && !undone.has(entry.id) && !resetDecks.has(entry.deck)) {
      answers.push(entry);
    }
  }
  return answers.reverse();
}
