import { expose } from 'comlink';
import { packList, unpackList } from '../words/link';
import { previewList } from '../words/preview';
import type { ReadOptions } from '../words/read';

const api = {
  preview: async (source: File | string, options: ReadOptions) =>
    previewList(
      typeof source === 'string' ? source : new Uint8Array(await source.arrayBuffer()),
      options,
    ),
  packList,
  unpackList,
};

export type WordsApi = typeof api;

expose(api);
