import { expose } from 'comlink';
import { packList, unpackList } from '../words/link';
import { previewList } from '../words/preview';

const api = { previewList, packList, unpackList };

export type WordsApi = typeof api;

expose(api);
