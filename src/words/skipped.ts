import { plural } from '../text';
import { MAX_WORD_LENGTH } from './spelling/letters';

const REASONS = {
  heading: 'a title or header',
  phrase: 'phrase',
  comment: 'after # or //, taken for a heading or a comment',
  wordless: 'with no word',
  mirrored: 'with word and meaning swapped',
  outside: 'outside the list that was read',
  digits: 'with digits',
  damaged: 'with damaged characters',
  symbols: 'with signs that are not letters',
  long: `of over ${MAX_WORD_LENGTH} letters`,
} as const;

export type SkipReason = keyof typeof REASONS;

export interface Skipped {
  reason: SkipReason;
  count: number;
  examples: string[];
}

export function describeSkipped({ reason, count, examples }: Skipped): string {
  const what =
    reason === 'heading'
      ? REASONS.heading
      : reason === 'phrase'
        ? plural(count, REASONS.phrase)
        : `${plural(count, 'entry', 'entries')} ${REASONS[reason]}`;
  return `Skipped ${what}: ${examples.join(' | ')}${count > examples.length ? ' | …' : ''}`;
}
