import { positionStandings, wordStandings } from './counts';
import type { Study } from './study';

/** What has never been known. */
export interface Left {
  /** By card id. */
  positions: string[];
  words: string[];
  /** Days until the first of those that were missed can count again. Null if none was. */
  wait: number | null;
}

/** A later slip takes nothing back, so that it cannot put off a graduation. */
export function neverKnown(study: Study): Left {
  const { states, today } = study;

  const positions = [...positionStandings(study).keys()].filter((id) => !states.get(id)?.wasKnown);
  const words = [...wordStandings(study).keys()].filter((word) => !study.words.get(word)?.wasKnown);
  const missed = [
    ...positions.map((id) => states.get(id)),
    ...words.map((word) => study.words.get(word)),
  ];
  const days = missed.flatMap((state) => state?.lastDay ?? []);
  if (days.length === 0) return { positions, words, wait: null };
  return { positions, words, wait: days.every((day) => day === today) ? 1 : 0 };
}
