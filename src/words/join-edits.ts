import { compareText } from '../text';

export interface ListContent {
  name: string;
  words: string[];
  glosses?: Record<string, string>;
}

/** Two edits of one list, as one. Where both changed the same thing, `mine` wins. */
export function joinEdits(base: ListContent, mine: ListContent, theirs: ListContent): ListContent {
  const join = <Value>(read: (list: ListContent) => Value): Value =>
    read(mine) === read(base) ? read(theirs) : read(mine);
  const sets = new Map([base, mine, theirs].map((list) => [list, new Set(list.words)]));
  const joined = [...new Set([...mine.words, ...theirs.words])].filter((word) =>
    join((list) => sets.get(list)!.has(word)),
  );
  const words = joined.length > 0 ? joined.sort(compareText) : mine.words;
  const glosses = words.flatMap((word) => {
    const gloss = join(({ glosses = {} }) =>
      Object.hasOwn(glosses, word) ? glosses[word] : undefined,
    );
    return gloss === undefined ? [] : [[word, gloss] as const];
  });
  return { name: join(({ name }) => name), words, glosses: Object.fromEntries(glosses) };
}
