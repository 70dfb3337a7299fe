import type { TokiPonaSet } from '../../games/hangman/rules/word-sets';
import { joinList } from '../../text';

export const WORD_SET_NAMES: Record<TokiPonaSet['id'], string> = {
  standard: 'nimi pu and nimi ku suli',
  pu: 'nimi pu only',
  wide: 'nimi pu, nimi ku suli and five more',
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
