import { range } from '../../../collections';
import { fitsAt } from '../rules/phrase';
import { firstFits } from '../rules/phrase-answers';
import { BLANK, makePosition, type Position } from '../rules/position';

/** Where the user says that a letter falls. No places is a miss. */
export interface Marking {
  letter: string;
  places: number[];
}

/** A game in which the user has the word and the app guesses. */
export interface ReversedGame {
  length: number;
  /** The pattern at the start, where it has spaces or hyphens. They are among its `length` places. */
  shape?: string;
  markings: Marking[];
  /** Words that the app named and the user said no to. */
  denied: string[];
  /** The game as it was one reply ago. */
  before?: ReversedGame;
}

export function markedPosition({ length, shape, markings }: ReversedGame): Position {
  const pattern = range(length).map(
    (place) =>
      markings.find(({ places }) => places.includes(place))?.letter ?? shape?.[place] ?? BLANK,
  );
  const missed = markings.filter(({ places }) => places.length === 0).map(({ letter }) => letter);
  return makePosition(pattern.join(''), missed);
}

/** Enough phrases to tell one from several, and to name a few. */
const PHRASES_NAMED = 5;

export function possibleWords(words: readonly string[], game: ReversedGame): string[] {
  return firstFits(fitsAt(words, markedPosition(game)), PHRASES_NAMED).filter(
    (word) => !game.denied.includes(word),
  );
}

export interface Doubt {
  marking: Marking;
  /** The words that would fit if this reply alone were wrong. */
  words: string[];
}

/** The replies that could each be the one slip, in the order of play. Nothing says which is likelier. */
export function repliesInDoubt(words: readonly string[], game: ReversedGame): Doubt[] {
  const fitting = new Set(possibleWords(words, game));
  return game.markings
    .map((marking): Doubt => {
      const markings = game.markings.filter((other) => other !== marking);
      return {
        marking,
        words: possibleWords(words, { ...game, markings }).filter((word) => !fitting.has(word)),
      };
    })
    .filter((doubt) => doubt.words.length > 0);
}

/** Adds a reply, or changes one. A reply that claimed one of its places is dropped, to be asked again. */
export function withMarking(game: ReversedGame, marking: Marking): ReversedGame {
  const others = game.markings.filter(
    ({ letter, places }) =>
      letter === marking.letter || !places.some((place) => marking.places.includes(place)),
  );
  const index = others.findIndex(({ letter }) => letter === marking.letter);
  others.splice(index < 0 ? others.length : index, 1, marking);
  return { ...game, markings: others, before: game };
}

export function withDenial(game: ReversedGame, word: string): ReversedGame {
  return { ...game, denied: [...game.denied, word], before: game };
}
