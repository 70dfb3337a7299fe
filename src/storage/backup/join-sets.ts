import { compareScores } from '../../collections';
import type { Setting } from '../schema';
import { kindOfSetting, membersOf } from '../setting-kinds';

/** One side's word on a member: none, that it is there from before marks were kept, or a mark. */
function claimOf(key: string, { value, marks = {} }: Setting): (member: string) => number[] {
  const members = new Set(membersOf(key, value));
  return (member) =>
    Object.hasOwn(marks, member)
      ? [marks[member]!, Number(!members.has(member))]
      : [members.has(member) ? 0 : -1, Number(!members.has(member))];
}

/** Two versions of a setting as one. In a set, each member follows its own latest change. */
export function joinSets(key: string, later: Setting, earlier: Setting): Setting {
  const set = kindOfSetting(key)?.set;
  if (!set) return later;
  const sides = [later, earlier];
  const claims = sides.map((side) => claimOf(key, side));
  const named = sides.flatMap(({ value, marks }) => [
    ...membersOf(key, value),
    ...Object.keys(marks ?? {}),
  ]);
  const latest = [...new Set(named)]
    .map((member) => {
      const [at, gone] = claims
        .map((claim) => claim(member))
        .sort(compareScores)
        .at(-1)!;
      return { member, at: at!, gone };
    })
    .sort((a, b) => b.at - a.at);

  const members = latest.flatMap(({ member, gone }) => (gone ? [] : member));
  const marks = latest.flatMap(({ member, at }) => (at > 0 ? [[member, at] as const] : []));
  const isSame = String([...members].sort()) === String([...membersOf(key, later.value)].sort());
  return {
    ...later,
    value: isSame ? later.value : set.from(members),
    ...(marks.length > 0 && { marks: Object.fromEntries(marks) }),
  };
}
