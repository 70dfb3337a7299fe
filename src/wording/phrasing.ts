import { plural } from '../text';

/** Never rounds to 0% or 100%, which would read as a certainty. */
export function percent(share: number): string {
  if (share <= 0 || share >= 1) return `${Math.round(share * 100)}%`;
  const tenths = Math.min(999, Math.max(1, Math.round(share * 1000)));
  return `${tenths > 990 || tenths < 10 ? tenths / 10 : Math.round(tenths / 10)}%`;
}

/** Adds a question mark, unless the text ends with a mark of its own. */
export function asQuestion(text: string): string {
  return /[?!.…？؟]"?$/.test(text) ? text : `${text}?`;
}

export function countTimes(count: number): string {
  return ['once', 'twice'][count - 1] ?? plural(count, 'time');
}
