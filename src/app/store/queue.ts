import { signal } from '@preact/signals';
import { stash, type Change } from '../../storage/stash';
import type { Write } from '../../storage/writes';

/** Changes on their way to the database, oldest first. The app shows them as already made. */
export const unsaved = signal<readonly Change[]>([]);

export function writesOfType<Type extends Write['type']>(
  type: Type,
  changes = unsaved.value,
): Extract<Write, { type: Type }>[] {
  return changes
    .flatMap(({ writes }) => writes)
    .filter((write): write is Extract<Write, { type: Type }> => write.type === type);
}

export function hasEntry({ writes }: Change): boolean {
  return writes.some(({ type }) => type === 'entry');
}

/** What is written. Writes with the same subject keep their order; no others need to. */
export function subjectOf(write: Write): string {
  if (write.type === 'entry') return 'log';
  return `${write.type} ${write.type === 'list' ? write.list.id : write.key}`;
}

/** For a write that has failed, and for a page that is left before its writes are done. */
export function stashUnsaved(): void {
  // The stash is small, so answers go in before anything that might fill it.
  [...unsaved.value].sort((a, b) => Number(hasEntry(b)) - Number(hasEntry(a))).forEach(stash);
}
