/**
 * A casual friend knows the words. At each turn they take a fitting word at random, and one of its
 * unguessed letters at random.
 */

import { compareScores, sumBy } from '../../../collections';
import { pick, seededRandom, type Random } from '../../../random';
import { compareText } from '../../../text';
import { alphabetOf } from '../../../words/spelling/letters';
import { guessedLetters, mistakesOf, type Position } from '../rules/position';
import type { Chance } from '../solver/win-chance';
import { WordTable, type WordSet } from '../solver/word-table';

/** The positions that an exact count may go through, each weighed by its words. A long list gives up sooner. */
const EXACT_WORK = { short: 10_000_000, long: 1_000_000 };
const SHORT_LIST = 200;
/** Where it would take more, games are played: on about so many words in all, and on each at most so often. */
const SAMPLE = { words: 1_500_000, fewest: 20, most: 4000 };
/** Some of the best in a sample were only lucky, so this many times those wanted are sampled anew. */
const SHORTLIST = 4;

/** Where the friend begins to guess at random. */
export interface Start {
  position: Position;
  words: string[];
}

/** How one word fares. */
export interface Odds {
  word: string;
  /** That the friend loses. */
  chance: Chance;
  mistakes: { mean: number; most: number };
}

interface Way {
  set: WordSet;
  /** The guessed letters that the set's words have. The others no longer matter. */
  hits: number[];
  misses: number;
  chance: number;
}

class Games {
  private readonly table: WordTable;
  private readonly lettersIn: number[][];
  private readonly first: Way;
  private tallies = new Map<number, { lost: number; mean: number; most: number }>();

  constructor(
    { position, words }: Start,
    private readonly lives: number,
  ) {
    this.table = new WordTable(words);
    const indexOf = (letter: string): number => this.table.alphabet.indexOf(letter);
    this.lettersIn = words.map((word) => alphabetOf([word]).map(indexOf));
    const hits = [...guessedLetters(position)].map(indexOf);
    this.first = { set: this.table.all, hits, misses: mistakesOf(position), chance: 1 };
  }

  /** Undefined if it would take too long. */
  exact(work: number): Odds[] | undefined {
    // Ways that have made as many guesses are taken together, so that each position comes once.
    for (let ways = [this.first]; ways.length > 0;) {
      const next = new Map<string, Way>();
      for (const way of ways.filter((each) => !this.ends(each))) {
        for (const [letter, share] of this.chancesOfLetters(way)) {
          if ((work -= way.set.length) < 0) return undefined;
          for (const after of this.after(way, letter, share)) {
            const key = `${after.set.join()} ${after.hits.toSorted().join()}`;
            next.set(key, { ...after, chance: after.chance + (next.get(key)?.chance ?? 0) });
          }
        }
      }
      ways = [...next.values()];
    }
    return this.odds(true);
  }

  /** The friend's letter depends on the position alone, so one draw of it serves every word that fits. */
  sample(games: number, random: Random, wanted?: ReadonlySet<string>): Odds[] {
    this.tallies = new Map();
    const isWanted = this.table.words.map((word) => wanted?.has(word) ?? true);
    const play = (way: Way): void => {
      if (!way.set.some((word) => isWanted[word]) || this.ends(way)) return;
      const letter = pick(this.unguessed(pick(way.set, random), way), random);
      this.after(way, letter, 1).forEach(play);
    };
    for (let game = 0; game < games; game++) play({ ...this.first, chance: 1 / games });
    return this.odds(false).filter(({ word }) => wanted?.has(word) ?? true);
  }

  private unguessed(word: number, { hits }: Way): number[] {
    return this.lettersIn[word]!.filter((letter) => !hits.includes(letter));
  }

  private chancesOfLetters(way: Way): Map<number, number> {
    const chances = new Map<number, number>();
    for (const word of way.set) {
      const letters = this.unguessed(word, way);
      for (const letter of letters)
        chances.set(letter, (chances.get(letter) ?? 0) + 1 / letters.length / way.set.length);
    }
    return chances;
  }

  private after({ set, hits, misses, chance: before }: Way, letter: number, share: number): Way[] {
    const chance = before * share;
    return [
      ...this.table
        .hits(set, letter)
        .map((group) => ({ set: group, hits: [...hits, letter], misses, chance })),
      { set: this.table.miss(set, letter), hits, misses: misses + 1, chance },
    ].filter((way) => way.set.length > 0);
  }

  /** Tallies a way whose mistakes are all made. */
  private ends({ set, misses, chance }: Way): boolean {
    if (set.length > 1 && misses < this.lives) return false;
    for (const word of set) {
      const tally = this.tallies.get(word) ?? { lost: 0, mean: 0, most: 0 };
      tally.lost += misses < this.lives ? 0 : chance;
      tally.mean += misses * chance;
      tally.most = Math.max(tally.most, misses);
      this.tallies.set(word, tally);
    }
    return true;
  }

  private odds(exact: boolean): Odds[] {
    return [...this.tallies].map(([word, { lost, ...mistakes }]) => ({
      word: this.table.words[word]!,
      chance: { share: lost, exact, ...(!exact && { sampled: true }) },
      mistakes,
    }));
  }
}

function hardestFirst(odds: Odds[]): Odds[] {
  const rankOf = ({ chance, mistakes }: Odds): number[] => [
    chance.share,
    mistakes.most,
    mistakes.mean,
  ];
  return odds.sort((a, b) => compareScores(rankOf(b), rankOf(a)) || compareText(a.word, b.word));
}

/** The `count` words that do best against a casual friend. They are exact unless the list is too large. */
export function hardestPicks(starts: readonly Start[], lives: number, count: number): Odds[] {
  const random = seededRandom(1);
  const total = sumBy(starts, ({ words }) => words.length);
  const gamesFor = (words: number): number =>
    Math.min(SAMPLE.most, Math.max(SAMPLE.fewest, Math.round(words / total)));
  const work = EXACT_WORK[total > SHORT_LIST ? 'long' : 'short'];
  const counted = starts.map((start) => {
    const games = new Games(start, lives);
    const exact = games.exact((work * start.words.length) / total);
    return { games, exact, odds: exact ?? games.sample(gamesFor(SAMPLE.words), random) };
  });
  const shortlist = hardestFirst(counted.flatMap(({ odds }) => odds)).slice(0, SHORTLIST * count);
  const wanted = new Set(shortlist.map(({ word }) => word));
  return hardestFirst(
    counted.flatMap(
      ({ games, exact }) => exact ?? games.sample(gamesFor(10 * SAMPLE.words), random, wanted),
    ),
  ).slice(0, count);
}
