export function formatNumber(value: number): string {
  // toLocaleString loads ICU data, which a cold start on a slow phone can feel.
  return String(value).replace(/\B(?=(\d{3})+$)/g, ',');
}

export function plural(count: number, one: string, many = `${one}s`): string {
  return `${formatNumber(count)} ${count === 1 ? one : many}`;
}

/** Never rounds to 0% or 100%, which would read as a certainty. */
export function percent(share: number): string {
  if (share <= 0 || share >= 1) return `${Math.round(share * 100)}%`;
  const tenths = Math.min(999, Math.max(1, Math.round(share * 1000)));
  return `${tenths > 990 || tenths < 10 ? tenths / 10 : Math.round(tenths / 10)}%`;
}

export function joinList(items: readonly string[], conjunction = 'and'): string {
  if (items.length < 2) return items.join('');
  return `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}

/** By code unit, so that every device sorts alike. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

/** 64 bits of content hash. It detects change and damage; crypto.subtle is absent over HTTP. */
export function hashText(text: string): string {
  let low = 0x811c9dc5;
  let high = text.length;
  for (let index = 0; index < text.length; index++) {
    low = Math.imul(low ^ text.charCodeAt(index), 0x01000193);
    high = Math.imul(high ^ (high >>> 15) ^ low, 0x85ebca6b);
  }
  return [high, low].map((half) => (half >>> 0).toString(16).padStart(8, '0')).join('');
}

/** Adds a question mark, unless the text ends with a mark of its own. */
export function asQuestion(text: string): string {
  return /[?!.…？؟]"?$/.test(text) ? text : `${text}?`;
}

export function countTimes(count: number): string {
  return ['once', 'twice'][count - 1] ?? plural(count, 'time');
}
