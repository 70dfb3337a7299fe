import * as v from 'valibot';
import { fromBase64Url, toBase64Url } from '../base64';
import { InputError } from '../errors';
import { oneLine } from './collect';
import { glossOf } from './gloss';
import type { ListContent } from './join-edits';
import { checkUnpackedSize, MAX_LIST_NAME } from './limits';
import { readSource } from './read';
import type { Table } from './table';

/** Deflate packs a thousand to one at most, so no slice unpacks to more than a megabyte. */
const SLICE_BYTES = 1024;

/** A list as it travels. Its id is the sender's, so that a later link can update it. */
export interface SharedList extends ListContent {
  id: string;
  glosses: Record<string, string>;
  /** When the sender last changed it. */
  edition: number;
}

/** The first item is the format. Words and meanings stand apart, because that packs better. */
const Packed = v.tuple([
  v.literal(1),
  v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/)),
  v.pipe(v.number(), v.finite()),
  v.string(),
  v.array(v.string()),
  v.array(v.string()),
]);

/** The zlib format ends with a checksum, so damage is always noticed. */
export async function packList({ id, edition, name, words, glosses }: SharedList): Promise<string> {
  const meanings = words.map((word) => glossOf({ glosses }, word) ?? '');
  const json = new Blob([JSON.stringify([1, id, edition, name, words, meanings])]);
  const packed = json.stream().pipeThrough(new CompressionStream('deflate'));
  return toBase64Url(new Uint8Array(await new Response(packed).arrayBuffer()));
}

function inflate(bytes: Uint8Array<ArrayBuffer>): Promise<string> {
  let [at, size] = [0, 0];
  const slices = new ReadableStream<BufferSource>({
    pull: (stream) =>
      at < bytes.length ? stream.enqueue(bytes.slice(at, (at += SLICE_BYTES))) : stream.close(),
  });
  const reader = slices.pipeThrough(new DecompressionStream('deflate')).getReader();
  const readOn = async (chunks: BlobPart[]): Promise<string> => {
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      checkUnpackedSize((size += next.value.length));
      chunks.push(next.value);
    }
    return new Blob(chunks).text();
  };
  return readOn([]).finally(() => void reader.cancel().catch(() => {}));
}

async function parse(packed: string): Promise<v.InferOutput<typeof Packed>> {
  try {
    // A sentence's full stop or bracket is often taken for part of its link.
    const json: unknown = JSON.parse(
      await inflate(fromBase64Url(packed.replace(/[.,;:!?)]{1,3}$/, ''))),
    );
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
  const [, id, edition, name, entries, meanings] = await parse(packed);
  const table: Table = {
    names: ['word', 'meaning'],
    eachRow: (visit) => void entries.every((entry, index) => visit([entry, meanings[index] ?? ''])),
  };
  const { words, glosses } = readSource({ table }, {});
  return { id, edition, name: oneLine(name, MAX_LIST_NAME) || 'Shared words', words, glosses };
}
