import { compareScores } from '../../collections';
import type { Card, Course } from '../../course';
import type { CardStates, WordState } from './cards/card-state';
import type { Study } from './study';

/** How a position or a word stands. Time alone never changes it. */
export type Standing = 'known' | 'learning' | 'to-come';

export interface Count {
  known: number;
  total: number;
}

export interface Counts {
  positions: Count;
  words: Count;
}

/** A word may have been asked by several cards, in any course. Its latest day decides. */
export function wordStatesOf(
  states: CardStates,
  today = Infinity,
  respelled?: Course['respelled'],
): Map<string, WordState> {
  const latest = new Map<string, WordState>();
  // A day that has yet to come was a wrong clock. Of two on one day, the miss decides.
  const rank = ({ lastDay, known }: WordState): number[] => [
    Number(lastDay <= today + 1),
    lastDay,
    Number(!known),
  ];
  for (const { words = [] } of states.values()) {
    for (const [spelling, state] of words) {
      const word = respelled?.get(spelling) ?? spelling;
      const other = latest.get(word) ?? state;
      const later = compareScores(rank(state), rank(other)) >= 0 ? state : other;
      latest.set(word, { ...later, wasKnown: state.wasKnown || other.wasKnown });
    }
  }
  return latest;
}

function standingOf(known: boolean | undefined): Standing {
  return known === undefined ? 'to-come' : known ? 'known' : 'learning';
}

/** By card id. */
export function positionStandings(
  { states, course }: Study,
  cards = course.cards,
): Map<string, Standing> {
  return new Map(
    cards
      .filter(({ isPosition }) => isPosition)
      .map(({ id }) => [id, standingOf(states.get(id)?.right)]),
  );
}

/** Only the words that some card asks for, in the order in which the course first does. */
export function wordStandings(
  { words, course }: Study,
  cards = course.cards,
): Map<string, Standing> {
  return new Map(
    cards.flatMap(({ asks = [] }) =>
      asks.map((word) => [word, standingOf(words.get(word)?.known)]),
    ),
  );
}

/** Of the whole course, or of some of its cards. */
export function countsOf(study: Study, cards?: Card[]): Counts {
  const count = (standings: Map<string, Standing>): Count => ({
    known: [...standings.values()].filter((standing) => standing === 'known').length,
    total: standings.size,
  });
  return {
    positions: count(positionStandings(study, cards)),
    words: count(wordStandings(study, cards)),
  };
}

export function isFull({ positions, words }: Counts): boolean {
  return positions.known === positions.total && words.known === words.total;
}
