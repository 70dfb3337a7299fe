import * as v from 'valibot';
import { InputError } from '../errors';
import { fromLinkText, toLinkText } from '../link-text';
import { unfolded } from './spelling/accents';
import { checkCounts, checkSize, MAX_LIST_NAME } from './limits';
import type { ListContent } from './list-content';
import { readRows, withWords } from './read';
import { tableOf } from './table';
import { oneLine } from './vocabulary';
import { rowsToWrite } from './write';

/** Deflate packs a thousand to one at most, so no slice unpacks to more than a megabyte. */
const SLICE_BYTES = 1024;
const MAX_GROUPS = 100;
/** The word, and its meaning. */
const ITEMS_A_WORD = 2;

/** A list as it travels. Its id is the sender's, so that a later link can update it. */
export interface SharedList extends ListContent {
  id: string;
  /** When the sender last changed it. */
  edition: number;
  /** The sender's house rules, unchecked. Links from before they were carried have none. */
  rules?: unknown;
}

/** The first item is the format. Words and meanings stand apart, because that packs better. */
const Packed = v.tuple([
  v.literal(1),
  v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/)),
  v.pipe(v.number(), v.finite()),
  v.string(),
  v.array(v.string()),
  v.array(v.string()),
  v.optional(v.unknown()),
  v.optional(v.boolean()),
]);

/** The zlib format ends with a checksum, so damage is always noticed. */
export async function packList(list: SharedList): Promise<string> {
  const { id, edition, name, rules, plainLetters } = list;
  const extras = plainLetters ? [rules, true] : rules ? [rules] : [];
  const rows = rowsToWrite(list);
  const columns = [0, 1].map((column) => rows.map((row) => row[column]));
  const json = new Blob([JSON.stringify([1, id, edition, name, ...columns, ...extras])]);
  const packed = json.stream().pipeThrough(new CompressionStream('deflate'));
  return toLinkText(new Uint8Array(await new Response(packed).arrayBuffer()));
}

async function inflate(bytes: Uint8Array<ArrayBuffer>): Promise<string> {
  let [at, size] = [0, 0];
  const slices = new ReadableStream<BufferSource>({
    pull: (stream) =>
      at < bytes.length ? stream.enqueue(bytes.slice(at, (at += SLICE_BYTES))) : stream.close(),
  });
  const chunks: BlobPart[] = [];
  const write = (chunk: Uint8Array<ArrayBuffer>): void => {
    checkSize((size += chunk.length), 'unpacks to');
    chunks.push(chunk);
  };
  await slices
    .pipeThrough(new DecompressionStream('deflate'))
    .pipeTo(new WritableStream({ write }));
  return new Blob(chunks).text();
}

/** JSON.parse takes seconds, and most of a gigabyte, over millions of brackets. A list has a handful. */
function checkShape(json: string): void {
  let [groups, items, quoted] = [0, 0, false];
  for (let at = 0; at < json.length; at++) {
    const sign = json[at];
    if (sign === '"') quoted = !quoted;
    else if (quoted) at += Number(sign === '\\');
    else if (sign === ',') checkCounts(Math.floor(++items / ITEMS_A_WORD), 0);
    else if ((sign === '[' || sign === '{') && ++groups > MAX_GROUPS)
      throw new Error('Too many groups');
  }
}

async function parse(packed: string): Promise<v.InferOutput<typeof Packed>> {
  try {
    const text = await inflate(fromLinkText(packed) ?? new Uint8Array());
    checkShape(text);
    const json: unknown = JSON.parse(text);
    if (Array.isArray(json) && typeof json[0] === 'number' && json[0] > 1)
      throw new InputError(
        'This link is from a newer version of the app. Update the app, then open it again.',
      );
    return v.parse(Packed, json, { abortEarly: true });
  } catch (error) {
    throw error instanceof InputError
      ? error
      : new InputError('This link is cut short or damaged. Ask for it again.');
  }
}

/** A link may have been made by anyone, so its words go through the reader. */
export async function unpackList(packed: string): Promise<SharedList> {
  const [, id, edition, name, entries, meanings, rules, plainLetters = false] = await parse(packed);
  const facts = { names: ['word', 'meaning'], writtenByApp: true };
  const table = tableOf(entries, facts, (entry, index) => [entry, meanings[index] ?? '']);
  const read = withWords(readRows(table, { keepPhrases: true, foldAccents: plainLetters }));
  const { words, glosses, written } = plainLetters ? unfolded(read) : read;
  const title = oneLine(name, MAX_LIST_NAME) || 'Shared words';
  return {
    id,
    edition,
    name: title,
    words,
    glosses,
    written,
    rules,
    ...(plainLetters && { plainLetters }),
  };
}
