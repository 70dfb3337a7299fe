import { seededRandom } from '../random';

const FIELDS = 3;
const PROBES = 4;
const FIRST_SLOTS = 2 ** 10;
/** 12 MB. Past this the cache forgets, which costs time but never changes a result. */
const MAX_SLOTS = 2 ** 20;

/** A set's 64-bit identity, as two halves. */
export interface SetKey {
  low: number;
  high: number;
}

/** Two random 32-bit keys for each word. Their sums identify a set. */
export function wordKeys(count: number): Int32Array {
  const random = seededRandom(1);
  return new Int32Array(2 * count).map(() => random() * 2 ** 32);
}

/** A different `variant` gives the same set another key, for values that depend on more than its words. */
export function keyOf(keys: Int32Array, set: readonly number[], variant = 0): SetKey {
  let low = Math.imul(variant, 0x9e3779b1);
  let high = set.length;
  for (const word of set) {
    low = (low + keys[2 * word]!) | 0;
    high = (high + keys[2 * word + 1]!) | 0;
  }
  return { low, high };
}

/** A map of bounded size from sets of words to whole numbers from 0 up. */
export class SetCache {
  private cells = new Int32Array(FIRST_SLOTS * FIELDS);
  private slots = FIRST_SLOTS;
  private used = 0;

  get({ low, high }: SetKey): number | undefined {
    const { cells } = this;
    const cell = this.find(low, high);
    const found = cells[cell] === low && cells[cell + 1] === high && cells[cell + 2] !== 0;
    return found ? cells[cell + 2]! - 1 : undefined;
  }

  set({ low, high }: SetKey, value: number): void {
    if (this.used * 2 > this.slots && this.slots < MAX_SLOTS) this.grow();
    // Zero marks an empty slot.
    this.put(low, high, value + 1);
  }

  private put(low: number, high: number, stored: number): void {
    const cell = this.find(low, high);
    if (this.cells[cell + 2] === 0) this.used++;
    this.cells[cell] = low;
    this.cells[cell + 1] = high;
    this.cells[cell + 2] = stored;
  }

  /** The key's own cell, else an empty one, else one to overwrite. */
  private find(low: number, high: number): number {
    const { cells } = this;
    const mask = this.slots - 1;
    for (let probe = 0; probe < PROBES; probe++) {
      const cell = ((low + probe) & mask) * FIELDS;
      if (cells[cell + 2] === 0 || (cells[cell] === low && cells[cell + 1] === high)) return cell;
    }
    return ((low + (high & (PROBES - 1))) & mask) * FIELDS;
  }

  private grow(): void {
    const old = this.cells;
    this.slots *= 4;
    this.cells = new Int32Array(this.slots * FIELDS);
    this.used = 0;
    for (let cell = 0; cell < old.length; cell += FIELDS) {
      if (old[cell + 2] !== 0) this.put(old[cell]!, old[cell + 1]!, old[cell + 2]!);
    }
  }
}
