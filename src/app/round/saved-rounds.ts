import type { Round } from '../../training/schedule/rounds/round';
import { followLocal, localSignal } from '../store/local';

type Mode = Round['mode'];

/** Each deck has one of each mode, so that a drill never takes the place of the day's round. */
export function keyOfRound({
  deck,
  mode,
}: Pick<Round, 'deck' | 'mode'>): `${'round' | 'drill'}:${string}` {
  return `${mode === 'scheduled' ? 'round' : 'drill'}:${deck}`;
}

/** The latest round, finished or not. */
export function savedRound(deck: string, mode: Mode): Round | null {
  const round = localSignal(keyOfRound({ deck, mode })).value as Round | undefined;
  const isSound =
    Array.isArray(round?.steps) && round.steps.every(Boolean) && Number.isInteger(round.at);
  return isSound && round.mode === mode ? round : null;
}

export async function loadRounds(deck: string): Promise<void> {
  await Promise.all([followLocal(`round:${deck}`), followLocal(`drill:${deck}`)]);
}
