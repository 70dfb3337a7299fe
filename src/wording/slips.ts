import type { Card, Slip } from '../course';
import { joinList } from '../text';
import type { CourseText } from './course-text';
import { countTimes } from './phrasing';

/** What was given and what was right, in a sentence. `times` is for a slip that was one of several. */
export function describeSlip(
  { answer, asks }: Card,
  { outcome, guess, wanted }: Slip,
  text: Pick<CourseText, 'word'>,
  times?: number,
): string {
  const often = times === undefined ? '' : `, ${countTimes(times)}`;
  const formOf = (word: string): string => (asks && text.word?.(word).form) || word;
  if (guess === undefined) {
    if (!asks || !wanted) return `You needed the hint${answer ? ` for ${answer}` : ''}${often}.`;
    const meaning = text.word?.(wanted).meaning;
    const word = meaning ? `${formOf(wanted)} (${meaning})` : formOf(wanted);
    if (outcome === 'eliminated') return `You found ${word} by elimination${often}.`;
    return outcome === 'new' ? `New to you: ${word}.` : `You could not name ${word}${often}.`;
  }
  // In a game, one letter of a card's longer answer may have been wanted.
  const part = wanted && answer?.includes(wanted) ? wanted : answer;
  const right = joinList([part ?? wanted ?? asks ?? []].flat().map(formOf), 'or');
  if (outcome === 'off-course' && answer)
    return `You gave ${guess}${often}. It is as good, but your course plays ${right}.`;
  // A finish card has a hidden word, and a letter for a guess.
  const isOnTheWay = !asks && right.length > guess.length;
  return `You gave ${guess}${right && ` ${isOnTheWay ? 'on the way to' : 'instead of'} ${right}`}${often}.`;
}
