import type { Card, Slip } from '../course';
import { joinList } from '../text';
import type { CourseText } from './course-text';

/** What was given and what was right, in a sentence. */
export function describeSlip(
  { answer, asks }: Card,
  { outcome, guess, wanted }: Slip,
  text: Pick<CourseText, 'word'>,
): string {
  if (guess === undefined) {
    if (!asks || !wanted) return `You needed the hint${answer ? ` for ${answer}` : ''}.`;
    const meaning = text.word?.(wanted).meaning;
    const word = meaning ? `${wanted} (${meaning})` : wanted;
    return outcome === 'new' ? `New to you: ${word}.` : `You could not name ${word}.`;
  }
  const right = answer ?? wanted ?? joinList(asks ?? [], 'or');
  // A finish card has a hidden word, and a letter for a guess.
  const isOnTheWay = !asks && right.length > guess.length;
  return `You gave ${guess}${right && ` ${isOnTheWay ? 'on the way to' : 'instead of'} ${right}`}.`;
}
