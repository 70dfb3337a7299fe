import { Effort, type TimeUp } from '../../effort';
import type { Lists } from '../lists';
import { MAX_GUESSES, type Row } from '../score';
import { byMerit, type Value } from '../verdict';
import { ScoreTable } from './score-table';
import { IMPOSSIBLE, Search, type Spot } from './search';
import { DEFAULT_WIDTH, startOfGame } from './solve-tree';

/** Each pass refines the one before. The first always finishes, and the last is a proof. */
const WIDTHS = [1, 4, DEFAULT_WIDTH, Infinity];
/** Stands for "no limit" where six guesses may not be enough. */
const AMPLE_DEPTH = 30;
const ALTERNATIVES = 8;
/** With so few guesses left, the answers that a word wins can simply be counted. */
const ENDGAME = 2;

export interface Situation {
  rows: Row[];
  hard: boolean;
}

function winsWith({ splitter }: Search, { set, depth }: Spot, guess: number): number {
  // The last guess finds one answer of each colouring.
  return depth === 1 ? Number(set.includes(guess)) : splitter.weigh(set, guess).colourings;
}

function likeliestToWin({ splitter }: Search, { set, depth, allowed }: Spot): number[] {
  return Array.from(depth === 1 ? set : allowed.guesses(), (guess) => splitter.weigh(set, guess))
    .sort((a, b) => b.colourings - a.colourings || a.rank - b.rank)
    .slice(0, ALTERNATIVES)
    .map(({ guess }) => guess);
}

function promising(search: Search, spot: Spot): readonly number[] {
  if (spot.set.length <= 2) return spot.set;
  if (spot.depth <= ENDGAME) return likeliestToWin(search, spot);
  return search.candidates(spot, IMPOSSIBLE, ALTERNATIVES).map(({ guess }) => guess);
}

/** Values guesses at any point of a game, exactly where time allows. Some answer must fit the rows. */
export class Adviser {
  private readonly table: ScoreTable;
  private readonly effort = new Effort();
  private readonly searches: Search[];
  private readonly starts: { normal: Spot; hard: Spot };

  constructor({ answers, guesses }: Lists) {
    const table = (this.table = new ScoreTable(answers, guesses));
    this.searches = WIDTHS.map((width) => new Search(table, width, this.effort));
    this.starts = { normal: startOfGame(table, false), hard: startOfGame(table, true) };
  }

  /** The value of one word. */
  value(situation: Situation, word: string, timeUp: TimeUp): Value {
    const spot = this.spotOf(situation);
    return this.refine(timeUp, (search) => this.valueOf(search, spot, this.indexOf(word)));
  }

  /** A word beside the best one, which may be itself.  */
  compare(situation: Situation, word: string, timeUp: TimeUp): { guess: Value; best: Value } {
    const spot = this.spotOf(situation);
    return this.refine(timeUp, (search) => {
      const guess = this.valueOf(search, spot, this.indexOf(word));
      const best = this.valueOf(search, spot, this.bestAt(search, spot));
      return { guess, best: byMerit(guess, best) <= 0 ? guess : best };
    });
  }

  /** The best word, and then the best of the most promising others and of any `also` named. */
  rank(situation: Situation, count: number, timeUp: TimeUp, also: readonly string[] = []): Value[] {
    const spot = this.spotOf(situation);
    return this.refine(timeUp, (search) => {
      return [
        ...new Set([
          this.bestAt(search, spot),
          ...promising(search, spot),
          ...also.map((word) => this.indexOf(word)),
        ]),
      ]
        .map((guess) => this.valueOf(search, spot, guess))
        .sort(byMerit)
        .slice(0, count);
    });
  }

  private refine<Result>(timeUp: TimeUp, pass: (search: Search) => Result): Result {
    const [first, ...wider] = this.searches;
    let result = pass(first!);
    this.effort.timeUp = timeUp;
    for (const search of wider) {
      const better = timeUp() ? undefined : this.effort.attempt(() => pass(search));
      if (better === undefined) break;
      result = better;
    }
    return result;
  }

  private bestAt(search: Search, spot: Spot): number {
    if (search.cost(spot) < IMPOSSIBLE) return search.choice(spot);
    return spot.depth <= ENDGAME
      ? likeliestToWin(search, spot)[0]!
      : search.choice({ ...spot, depth: AMPLE_DEPTH });
  }

  private valueOf(search: Search, spot: Spot, guess: number): Value {
    const inTime = search.costWith(spot, guess);
    const sure = inTime < IMPOSSIBLE;
    return {
      word: this.table.words[guess]!,
      total: sure ? inTime : search.costWith({ ...spot, depth: AMPLE_DEPTH }, guess),
      sure,
      wins: spot.depth <= ENDGAME ? winsWith(search, spot, guess) : undefined,
      exact: search === this.searches.at(-1),
    };
  }

  private indexOf(word: string): number {
    const index = this.table.words.indexOf(word);
    if (index < 0) throw new Error(`“${word}” is not in the word list.`);
    return index;
  }

  private spotOf({ rows, hard }: Situation): Spot {
    let { set, allowed } = hard ? this.starts.hard : this.starts.normal;
    for (const { word, colours } of rows) {
      const guess = this.indexOf(word);
      const score = parseInt(colours, 3);
      set = set.filter((answer) => this.table.scoreOf(guess, answer) === score);
      allowed = allowed.after(guess, score);
    }
    if (set.length === 0) throw new Error('No answer fits these rows.');
    return { set, allowed, depth: MAX_GUESSES - rows.length };
  }
}
