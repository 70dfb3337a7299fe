export * as kilordle from '../kilordle/parts';
export * as wordle from '../wordle/parts';
