import { cold, timeRow, valueRow } from './measure';

export function* hangman() {
  const all = cold('allPositions');
  yield valueRow('all positions: won, lost', all.value, [787_167, 62_867]);
  yield timeRow('all positions', all.ms, 5000);
}
