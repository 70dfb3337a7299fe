import type { Position } from '../rules/position';

/** A card's id, taken apart. */
export interface CardId {
  kind: string;
  position: Position;
  /** A letter card's letter, or a word card's words. */
  answers: string[];
}

export function parseCardId(id: string): CardId {
  const [, kind = '', pattern = '', missed = '', answers] =
    /^(\w+):([^/=+]*)\/?([^=+]*)(?:[=+](.*))?$/.exec(id) ?? [];
  return { kind, position: { pattern, missed }, answers: answers?.split(',') ?? [] };
}
