import { puzzleOn, type PuzzlePlay } from '../../games/hangman/play/puzzle';
import type { Puzzle } from '../../games/hangman/studies/puzzles';
import { formatDay, type Day } from '../../training/days';
import { loadShippedJson } from '../deck/shipped';
import { openDraft, type Draft } from '../store/drafts';

export async function loadPuzzle(day: Day): Promise<Puzzle> {
  return puzzleOn(await loadShippedJson<Puzzle[]>('toki-pona.puzzles.json'), day);
}

/** It is kept on this device only, and changes no count or schedule. */
export function openPuzzlePlay(day: Day): Promise<Draft<PuzzlePlay>> {
  return openDraft(`puzzle:${formatDay(day)}`);
}
