/** What a new entry needs. It brings the memory model, so it is fetched after the first screen. */
import { asReadToday } from '../../storage/history/as-read';
import { replay, type Caches } from '../../training/history/replay';
import type { Answer } from '../../training/log';

export { append } from '../../storage/history/append';
export function replayAsRead(answers: readonly Answer[], start?: Caches): Caches {
  return replay(answers.map(asReadToday), start);
}
