import { expose } from 'comlink';
import wasmUrl from 'highs/runtime?url';
import { solveCover } from '../games/kilordle/cover';
import type { Pair } from '../games/kilordle/pairs';
import type { Highs } from '../games/kilordle/programs';
import type { Weights } from '../games/kilordle/weights';
import { secondsLeftOf } from './time';

let highs: Highs | undefined;

async function loadHighs(): Promise<Highs> {
  try {
    return await (await import('highs')).default({ locateFile: () => wasmUrl });
  } catch {
    throw new Error('The exact solver could not be downloaded. It needs the network once.');
  }
}

const api = {
  search: (pairs: Pair[], guesses: string[], weights: Weights, seconds: number) =>
    solveCover(pairs, guesses, { weights, secondsLeft: secondsLeftOf(seconds) }),
  async prove(pairs: Pair[], guesses: string[], seconds: number) {
    highs ??= await loadHighs();
    return solveCover(pairs, guesses, { highs, secondsLeft: secondsLeftOf(seconds) });
  },
};

export type KilordleApi = typeof api;

expose(api);
