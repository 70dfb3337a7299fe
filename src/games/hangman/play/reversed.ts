import { range } from '../../../collections';
import { lettersOf } from '../../../words/letters';
import { BLANK, makePosition, type Position } from '../rules/position';

/** Where the user says that a letter falls. No places is a miss. */
export interface Marking {
  letter: string;
  places: number[];
}

/** A game in which the user has the word and the app guesses. */
export interface ReversedGame {
  length: number;
  markings: Marking[];
  /** Words that the app named and the user said no to. */
  denied: string[];
  /** The game as it was one reply ago. */
  before?: ReversedGame;
}

export function markedPosition({ length, markings }: ReversedGame): Position {
  const pattern = range(length).map(
    (place) => markings.find(({ places }) => places.includes(place))?.letter ?? BLANK,
  );
  const missed = markings.filter(({ places }) => places.length === 0).map(({ letter }) => letter);
  return makePosition(pattern.join(''), missed);
}

function contradicted(word: string, { length, markings }: ReversedGame): Marking[] | null {
  const letters = lettersOf(word);
  if (letters.length !== length) return null;
  return markings.filter(({ letter, places }) =>
    letters.some((spelled, place) => (spelled === letter) !== places.includes(place)),
  );
}

export function possibleWords(words: readonly string[], game: ReversedGame): string[] {
  return words.filter(
    (word) => contradicted(word, game)?.length === 0 && !game.denied.includes(word),
  );
}

export interface Doubt {
  marking: Marking;
  /** The words that would fit if this reply alone were wrong. */
  words: string[];
}

/** The replies that could each be the one slip, likeliest first: most words, then latest. */
export function repliesInDoubt(words: readonly string[], game: ReversedGame): Doubt[] {
  const doubts = game.markings.map((marking): Doubt => ({ marking, words: [] })).reverse();
  for (const word of words) {
    const wrong = contradicted(word, game);
    if (wrong?.length !== 1 || game.denied.includes(word)) continue;
    doubts.find(({ marking }) => marking === wrong[0])!.words.push(word);
  }
  return doubts
    .filter((doubt) => doubt.words.length > 0)
    .sort((a, b) => b.words.length - a.words.length);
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

/** Null once there is only the length to take back. Games saved in format 1 have no `before`. */
export function undoReply(game: ReversedGame): ReversedGame | null {
  const { before, denied, markings } = game;
  if (before) return before;
  if (denied.length > 0) return { ...game, denied: denied.slice(0, -1) };
  return markings.length > 0 ? { ...game, markings: markings.slice(0, -1) } : null;
}
