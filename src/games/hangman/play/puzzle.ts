import type { Game } from './game';

/** `day` counts from 1 January 1970. The puzzles come round in turn. */
export function puzzleOn<Item>(puzzles: readonly Item[], day: number): Item {
  return puzzles.at(day % puzzles.length)!;
}

/** What someone has done with one day's puzzle. */
export interface PuzzlePlay {
  sawWords?: boolean;
  guess?: string;
  /** The same position, played out against the cheater. */
  game?: Game;
}
