import type { Day } from '../days';

/** Days on which nothing was asked of someone, from `first` to `last`. */
export interface Rest {
  first: Day;
  last: Day;
}

/** Days practised in a row. Rests do not break the row, nor does today while it is still to come. */
export function streakOf(
  practised: ReadonlySet<Day>,
  today: Day,
  rests: readonly Rest[] = [],
): number {
  let length = 0;
  for (let day = today; ; day--) {
    if (practised.has(day)) length++;
    else if (day < today && !rests.some(({ first, last }) => first <= day && day <= last))
      return length;
  }
}
