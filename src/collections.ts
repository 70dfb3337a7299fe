export function groupBy<Item, Key>(
  items: Iterable<Item>,
  keyOf: (item: Item) => Key,
): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

export function sumBy<Item>(items: Iterable<Item>, valueOf: (item: Item) => number): number {
  let sum = 0;
  for (const item of items) sum += valueOf(item);
  return sum;
}

/** The first item with the highest score. */
export function maxBy<Item>(
  items: Iterable<Item>,
  scoreOf: (item: Item) => number,
): Item | undefined {
  let best: Item | undefined;
  let bestScore = -Infinity;
  for (const item of items) {
    const score = scoreOf(item);
    if (best === undefined || score > bestScore) [best, bestScore] = [item, score];
  }
  return best;
}

export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

/** Orders tuples of scores by their first difference. */
export function compareScores(a: readonly number[], b: readonly number[]): number {
  const index = a.findIndex((score, at) => score !== b[at]);
  return index < 0 ? 0 : a[index]! - b[index]!;
}

export function chunks<Item>(items: readonly Item[], size: number): Item[][] {
  return range(Math.ceil(items.length / size)).map((index) =>
    items.slice(index * size, (index + 1) * size),
  );
}

/** Works each key's value out once. */
export function memoized<Value>(valueOf: (key: string) => Value): (key: string) => Value {
  const values = new Map<string, Value>();
  return (key) => (values.has(key) ? values : values.set(key, valueOf(key))).get(key)!;
}

/** As `memoized`, for as long as each key lives. */
export function weaklyMemoized<Key extends object, Value>(
  valueOf: (key: Key) => Value,
): (key: Key) => Value {
  const values = new WeakMap<Key, Value>();
  return (key) => (values.has(key) ? values : values.set(key, valueOf(key))).get(key)!;
}
