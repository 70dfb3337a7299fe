import { positionStandings, wordStandings, type Standing } from './counts';
import type { Study } from './study';

/** What is counted and not yet known. */
export interface Left {
  /** By card id. */
  positions: string[];
  words: string[];
  /** Days until the first of those that were missed can count again. Null if none was. */
  wait: number | null;
}

function unknownIn(standings: Map<string, Standing>): string[] {
  return [...standings].flatMap(([item, standing]) => (standing === 'known' ? [] : item));
}

export function leftToKnow(study: Study): Left {
  const [positions, words] = [unknownIn(positionStandings(study)), unknownIn(wordStandings(study))];
  const missed = [
    ...positions.map((id) => study.states.get(id)),
    ...words.map((word) => study.words.get(word)),
  ];
  const days = missed.flatMap((state) => state?.lastDay ?? []);
  if (days.length === 0) return { positions, words, wait: null };
  const allMissedToday = days.every((day) => day === study.today);
  return { positions, words, wait: allMissedToday ? 1 : 0 };
}

/** The words that are not known, or whose games pass a position that is not. */
export function weakWords(study: Study): string[] {
  const left = leftToKnow(study);
  const [positions, words] = [new Set(left.positions), new Set(left.words)];
  return study.course.goals.flatMap((goal) =>
    goal.cards.some((card) => positions.has(card))
      ? goal.words
      : goal.words.filter((word) => words.has(word)),
  );
}
