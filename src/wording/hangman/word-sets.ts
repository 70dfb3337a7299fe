import type { TokiPonaSet } from '../../games/hangman/rules/word-sets';
import { joinList } from '../../text';

export const WORD_SET_NAMES: Record<TokiPonaSet['id'], string> = {
  standard: 'pu and ku suli',
  pu: 'pu only, with ali',
  wide: 'pu, ku suli and five more',
};

export function describeWordSet({ added, removed }: TokiPonaSet): string {
  const changes = [
    added.length > 0 && `Adds ${joinList(added)}.`,
    removed.length > 0 && `Leaves out ${joinList(removed)}.`,
  ];
  return (
    changes.filter(Boolean).join(' ') || 'The 137 words that Classic was written for, without ali.'
  );
}
