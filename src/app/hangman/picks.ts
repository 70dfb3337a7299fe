import type { HangmanCourse } from '../../games/hangman/course/course';
import { subtree } from '../../games/hangman/course/tree';
import { byOpening } from '../../games/hangman/rules/position';
import { versionOf } from '../../games/hangman/rules/version';
import type { Odds, Start } from '../../games/hangman/studies/casual-friend';
import { callHangmanWorker } from '../../workers/hangman';
import { cachedOrMade } from '../deck/cached';
import type { Job } from '../task';

const PICKS = 10;

export interface Picks {
  /** Against a casual friend, the best first. */
  casual: Odds[];
  /** The word that most costs a friend who has learned this course, if that always wins. */
  learned?: Odds;
}

export function picksFor(
  { deck, list, lives, roots, alwaysWins, id }: HangmanCourse,
  job: Job,
): Promise<Picks> {
  const best = async (starts: Start[], { signal }: Job): Promise<Odds[]> => {
    const count = PICKS + (list.unasked?.length ?? 0);
    const odds = await callHangmanWorker((api) => api.hardestPicks(starts, lives, count), signal);
    return odds.filter(({ word }) => !list.unasked?.includes(word)).slice(0, PICKS);
  };
  const endings = roots
    .flatMap(subtree)
    .flatMap(({ letter, position, words }) => (letter === null ? { position, words } : []));
  return cachedOrMade(`picks:${deck}`, `${versionOf(list)} ${lives} ${id}`, job, async (shared) => {
    shared.report({ note: 'Playing every word against a casual friend' });
    return {
      casual: await best(byOpening(list.words), shared),
      learned: alwaysWins ? (await best(endings, shared))[0] : undefined,
    };
  });
}
