export interface RecitalSlip {
  expected: string;
  /** Absent if the word was asked for. */
  given?: string;
  skipped?: boolean;
}

/** Words typed in order. One slip must not put every later word out of step. */
export interface Recital {
  /** The index of the word that is wanted next. */
  at: number;
  slips: RecitalSlip[];
  /** Where the last word typed belongs, if that is further on: its reciter may go on from there. */
  jumpedTo?: number;
}

export function recite(words: readonly string[], before: Recital, given?: string): Recital {
  const { at, slips, jumpedTo } = before;
  const expected = words[at];
  if (expected === undefined) return before;
  if (given === expected) return { at: at + 1, slips };

  const place = given === undefined ? -1 : words.indexOf(given);
  const slip = slips.at(-1);
  const mends = given !== undefined && (slip?.expected === given || slip?.given === given);
  // Typing the word that was just missed, or the one that came too soon, is no second slip.
  if (mends && place >= 0 && place < at && place >= at - 2) return before;

  if (place === at + 1 || (jumpedTo !== undefined && place === jumpedTo + 1)) {
    const passed = words.slice(at, place === at + 1 ? place : jumpedTo);
    const skips = passed.filter((word) => word !== words[jumpedTo ?? -1]);
    return {
      at: place + 1,
      slips: [...slips, ...skips.map((word) => ({ expected: word, given, skipped: true }))],
    };
  }
  return {
    at: at + 1,
    slips: [...slips, { expected, given }],
    jumpedTo: place > at ? place : undefined,
  };
}

/** Where a recital that is left now begins again: at its first slip, so that no word passes unsaid. */
export function placeToResume(words: readonly string[], { at, slips }: Recital): number {
  if (at === words.length) return 0;
  return Math.min(at, ...slips.map(({ expected }) => words.indexOf(expected)));
}
