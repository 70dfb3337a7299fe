import { sumBy } from '../../../collections';
import { Effort } from '../../effort';
import { positionKey, type Position } from '../rules/position';
import type { Shape } from '../rules/shape';
import { Careless } from '../solver/careless';
import { Solver } from '../solver/solver';
import type { WordSet } from '../solver/word-table';
import { CLASSIC_LETTERS } from './classic';
import { EssentialsSearch } from './essentials';
import { Boards, countLetters, safetyOf, type IsSafe, type Letters } from './safety';
import type { Step } from './strategy';

/** Of two trees, the one with fewer positions costs less, then fewer chains, then fewer letters unlike Classic's. */
export const COST = { position: 1_000_000, chain: 1000, unfamiliar: 1 };

/** A position, with all that holds there whatever the rows. */
interface Spot {
  set: WordSet;
  guessed: Letters;
  /** The positions that someone who knows the words needs from here. Infinity if no play wins for sure. */
  essentials: number;
  /** The letters that keep a sure win, once they have been needed. */
  moves?: { letter: string; isUnfamiliar: boolean; hits: Spot[]; miss?: Spot }[];
}

/** The positions of one word length, each worked out when a search first reaches it. */
export class Spots {
  readonly boards: Boards;
  readonly opening: Spot;
  private readonly solver: Solver;
  private readonly essentials: EssentialsSearch;
  private readonly known = new Map<number, Spot>();

  constructor(
    words: readonly string[],
    shape: Shape,
    readonly lives: number,
    readonly effort = new Effort(),
  ) {
    this.boards = new Boards(words, shape);
    this.solver = new Solver(words);
    this.essentials = new EssentialsSearch(this.solver, new Careless(this.solver), new Map());
    this.opening = this.at(this.solver.table.all, 0);
  }

  positionOf({ set, guessed }: Spot): Position {
    return this.boards.positionOf(set[0]!, guessed);
  }

  movesAt(spot: Spot): NonNullable<Spot['moves']> {
    if (spot.moves) return spot.moves;
    const { set, guessed } = spot;
    const { table } = this.solver;
    const familiar = CLASSIC_LETTERS.get(positionKey(this.positionOf(spot)));

    const moves = table.alphabet.flatMap((letter, index) => {
      const after = guessed | this.boards.bitsOf(letter);
      const left = table.miss(set, index);
      if (after === guessed || left.length === set.length) return [];
      // A hit leaves a subset and costs nothing, so only the miss can give the sure win away.
      const miss = left.length > 0 ? this.at(left, after) : undefined;
      if (miss?.essentials === Infinity) return [];
      const hits = table.hits(set, index).map((hit) => this.at(hit, after));
      return { letter, isUnfamiliar: !!familiar && familiar !== letter, hits, miss };
    });
    return (spot.moves = moves);
  }

  private at(set: WordSet, guessed: Letters): Spot {
    const key = this.boards.keyOf(set[0]!, guessed);
    if (!this.known.has(key)) {
      const spare = this.lives - 1 - countLetters(guessed & ~this.boards.lettersIn[set[0]!]!);
      const essentials = this.solver.canWin(set, spare)
        ? this.essentials.size(set, spare)
        : Infinity;
      this.known.set(key, { set, guessed, essentials });
    }
    return this.known.get(key)!;
  }
}

/** Finds the fewest positions to memorize at one length, such that every word that fits past them is safe. */
export class NoWordsSearch {
  private readonly isSafe: IsSafe;
  /** The least that each position is known to cost. With a letter, that is its cost. */
  private readonly found = new Map<Spot, { cost: number; letter?: string }>();

  constructor(
    private readonly spots: Spots,
    order: string,
  ) {
    this.isSafe = safetyOf(spots.boards, order, spots.lives);
  }

  /** Of the best tree. Infinity if there is none that costs less than `limit`. */
  cost(limit = Infinity): number {
    const { opening } = this.spots;
    // One more position at a time, so that no search goes deep into a bad tree.
    for (let most = this.floorOf(opening); most < limit;) {
      if (most === 0) return 0;
      most += COST.position;
      const cost = this.search(opening, Math.min(most, limit - COST.chain));
      if (cost < Infinity) return COST.chain + cost;
    }
    return Infinity;
  }

  /** Parents first. The cost must have been found. */
  steps(spot = this.spots.opening): Step[] {
    const move = spot.moves?.find(({ letter }) => letter === this.found.get(spot)?.letter);
    if (!move) return [];
    return [
      { ...this.spots.positionOf(spot), letter: move.letter, taught: true },
      ...[...move.hits, ...(move.miss ? [move.miss] : [])].flatMap((next) => this.steps(next)),
    ];
  }

  /** A tree that needs no words will do for someone who knows them, so it is no smaller than theirs. */
  private floorOf(spot: Spot): number {
    const known = this.found.get(spot);
    if (known) return known.cost;
    const { set, guessed, essentials } = spot;
    const positions = essentials || Number(!set.every((word) => this.isSafe(word, guessed)));
    this.found.set(spot, { cost: COST.position * positions });
    return COST.position * positions;
  }

  private search(spot: Spot, limit: number): number {
    const floor = this.floorOf(spot);
    if (floor >= limit) return Infinity;
    if (floor === 0 || this.found.get(spot)!.letter) return floor;
    this.spots.effort.spend(spot.set.length);

    const options = this.spots.movesAt(spot).map(({ letter, isUnfamiliar, hits, miss }) => {
      const chains = hits.filter((hit) => this.floorOf(hit) > 0);
      const open = miss ? [...chains, miss] : chains;
      const own =
        COST.position + COST.chain * chains.length + COST.unfamiliar * Number(isUnfamiliar);
      return { letter, open, own, floor: own + sumBy(open, (next) => this.floorOf(next)) };
    });

    let best: { cost: number; letter?: string } = { cost: limit };
    for (const { letter, open, own } of options.sort((a, b) => a.floor - b.floor)) {
      // Each reply costs at least its floor, which leaves the others that much less.
      const floors = open.map((next) => this.floorOf(next));
      let cost = own + sumBy(floors, Number);
      for (const [index, next] of open.entries())
        if (cost < best.cost)
          cost += this.search(next, best.cost - cost + floors[index]!) - floors[index]!;
      if (cost < best.cost) best = { cost, letter };
    }
    this.found.set(spot, best);
    return best.letter ? best.cost : Infinity;
  }
}
