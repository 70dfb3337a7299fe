import { messageOf } from '../errors';
import { StorageError, type StorageFailure } from './database';

const EXPLANATIONS: Record<StorageFailure, string> = {
  unavailable: 'This browser blocks storage',
  full: 'Storage is full',
  newer: 'A newer version of the app has opened your data',
  failed: 'Storage failed',
};

/** For work that is all or nothing, such as a merge. */
export function explainFailure(error: unknown): string {
  return error instanceof StorageError
    ? `${EXPLANATIONS[error.failure]}. Nothing was changed.`
    : messageOf(error);
}
