import { expose } from 'comlink';
import { readWordList } from '../words/read';
import type { ReadOptions } from '../words/read';

const api = {
  read: async (source: File | string, options: ReadOptions) =>
    readWordList(
      typeof source === 'string' ? source : new Uint8Array(await source.arrayBuffer()),
      options,
    ),
};

export type WordsApi = typeof api;

expose(api);
