import { maxBy } from '../../collections';
import { textOfValue, withLeftOver } from '../formats/json';
import { ABOUT_KEY, membersOf } from '../formats/json-items';
import { tableOf, type Table } from '../table';
import { fitOfMeaning, placeOfWord, type Example } from './match';

/** A field that fewer entries than this have is one sense among others, and its parent is the meaning. */
const USUAL_FIELD = 0.8;
const MAX_DEPTH = 12;

type Path = string[];

function valueAt(value: unknown, path: Path): unknown {
  return path.reduce(
    (part, key) =>
      typeof part === 'object' && part && Object.hasOwn(part, key)
        ? (part as Record<string, unknown>)[key]
        : undefined,
    value,
  );
}

function* membersUnder(value: unknown, above: Path = []): Generator<[Path, unknown]> {
  if (above.length >= MAX_DEPTH) return;
  for (const [key, part] of membersOf(value)) {
    yield [[...above, key], part];
    yield* membersUnder(part, [...above, key]);
  }
}

/** The way to an entry, and from there to its word and its meaning. Without a `word`, that is its key. */
interface Entry {
  entry: Path;
  word?: Path;
  meaning: Path;
}

/** A field that has both the word and the meaning is no entry, unless those beside it are like it. */
function widened(data: unknown, found: Entry): Entry {
  const { entry, word, meaning } = found;
  const home = valueAt(data, entry.slice(0, -1));
  if (
    !word ||
    entry.length < 2 ||
    Array.isArray(home) ||
    membersOf(home).filter(([, item]) => valueAt(item, word)).length > 1
  )
    return found;
  return widened(data, {
    entry: entry.slice(0, -1),
    word: [entry.at(-1)!, ...word],
    meaning: [entry.at(-1)!, ...meaning],
  });
}

function findEntry(data: unknown, example: Example): Entry | undefined {
  const found = [];
  for (const [path, value] of membersUnder(data)) {
    const places: [Path, Path | undefined][] = [];
    if (placeOfWord(path.at(-1)!, example)) places.push([path, undefined]);
    if (typeof value === 'string' && placeOfWord(value, example))
      for (let depth = path.length - 1; depth > 0; depth--)
        places.push([path.slice(0, depth), path.slice(depth)]);
    for (const [entry, word] of places) {
      const within: [Path, unknown][] = [
        [[], valueAt(data, entry)],
        ...membersUnder(valueAt(data, entry)),
      ];
      const fitOf = ([way, text]: [Path, unknown]): number =>
        typeof text === 'string' && way.join() !== word?.join() ? fitOfMeaning(text, example) : 0;
      const best = maxBy(within, fitOf)!;
      if (fitOf(best) > 0) found.push({ entry, word, meaning: best[0] });
    }
  }
  const closest = maxBy(found, ({ entry }) => entry.length);
  return closest && widened(data, closest);
}

/** The groups that stand where the example's does. One that has its word too is another language's. */
function groupsLike(data: unknown, { entry, word }: Entry): unknown[] {
  return entry.slice(0, -1).reduce(
    (groups: unknown[], own, depth) => {
      const siblings = membersOf(valueAt(data, entry.slice(0, depth))).filter(
        ([key]) => key !== own,
      );
      const isParallel =
        !word && siblings.some(([, part]) => valueAt(part, entry.slice(depth + 1)) !== undefined);
      return groups
        .flatMap(membersOf)
        .flatMap(([key, part]) =>
          key === own || (!isParallel && !ABOUT_KEY.test(key)) ? [part] : [],
        );
    },
    [data],
  );
}

/** The entries of JSON, YAML or TOML that are built as the example's is. */
export function tableByExample(data: unknown, example: Example): Table | undefined {
  const found = findEntry(data, example);
  if (!found) return undefined;
  const { entry, word } = found;
  const home = valueAt(data, entry.slice(0, -1));
  const neighbours = membersOf(home).map(([, item]) => item);
  const isUsual = (path: Path): boolean =>
    neighbours.filter((item) => valueAt(item, path) !== undefined).length >=
    USUAL_FIELD * neighbours.length;
  const meaning = [...found.meaning];
  const isOneOfSeveral = (): boolean =>
    /^\d+$/.test(meaning.at(-1)!) && (!word || meaning.length > 1);
  while (meaning.length > (word ? 1 : 0) && (isOneOfSeveral() || !isUsual(meaning))) meaning.pop();

  const typeOfEntry = typeof valueAt(data, entry);
  const isEntryLike = (item: unknown): boolean =>
    typeof item === typeOfEntry && valueAt(item, meaning.slice(0, 1)) !== undefined;
  const items = groupsLike(data, found).flatMap((group) =>
    membersOf(group).filter(([, item]) => group === home || isEntryLike(item)),
  );
  const table = tableOf(items, { fields: true, names: ['word', 'meaning'] }, ([key, item]) => [
    word ? textOfValue(valueAt(item, word)) : key,
    textOfValue(typeof item === 'string' ? item : valueAt(item, meaning)),
  ]);
  return withLeftOver(table, data, items);
}
