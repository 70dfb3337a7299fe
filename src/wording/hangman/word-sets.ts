import type { TokiPonaSet } from '../../games/hangman/rules/word-sets';

export const WORD_SET_NAMES: Record<TokiPonaSet['id'], string> = {
  standard: 'pu and ku suli',
  pu: 'pu only, with ali',
  wide: 'pu, ku suli and five more',
};
