import { localDay } from '../../training/days';
import { isSameSitting, type Round } from '../../training/schedule/round';
import { followLocal, localSignal, localWrite } from '../store/local';
import type { Write } from '../store/outbox';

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

/** Makes this the latest round. One of an earlier day that has lain too long stays that way. */
export function roundWrite(round: Round): Write {
  const activeAt = savedRound(round.deck, round.mode)?.activeAt;
  const lapsed = round.day !== localDay(Date.now()) && !isSameSitting(activeAt, Date.now());
  return localWrite(keyOfRound(round), { ...round, activeAt: lapsed ? undefined : Date.now() });
}
