/** When each member of a set or a list was last added, changed or removed. A merge goes by these. */
export type Marks = Record<string, number>;

/** One device's version of a set or a list. Each member has its content, as text. */
export interface Marked {
  members: ReadonlyMap<string, string>;
  marks?: Marks;
}

/** The marks after a change at `time`. Undefined while nothing has ever changed. */
export function marksAfter(
  before: Marked,
  members: Marked['members'],
  time: number,
): Marks | undefined {
  const changed = [...before.members.keys(), ...members.keys()].filter(
    (member) => before.members.get(member) !== members.get(member),
  );
  if (changed.length === 0) return before.marks;
  return { ...before.marks, ...Object.fromEntries(changed.map((member) => [member, time])) };
}
