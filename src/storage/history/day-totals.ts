import type { DayTotals, Tally } from '../../training/history/replay';
import { deckRange } from '../schema';
import { readCached } from './caches';

function isSoundTally(tally: Tally | undefined): boolean {
  if (!Array.isArray(tally?.slips)) return false;
  return tally.slips.every(Boolean) && Number.isFinite(tally.answers + tally.games + tally.wins);
}

export function isSoundDay({ day, cards }: DayTotals): boolean {
  return Number.isInteger(day) && cards instanceof Map && [...cards.values()].every(isSoundTally);
}

/** Earliest first. */
export function readDayTotals(deck: string): Promise<DayTotals[]> {
  return readCached(
    (transaction) => transaction.objectStore('days').getAll(deckRange(deck)),
    isSoundDay,
  );
}
