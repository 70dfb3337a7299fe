import type { Marked } from '../marks';
import type { Setting } from '../schema';
import { kindOfSetting } from '../setting-kinds';
import { markedSet } from '../settings';

/** A member with no mark has been there from the start, or else its side has never heard of it. */
const FROM_THE_START = 0;
const UNHEARD_OF = -1;

function changedAtIn({ members, marks = {} }: Marked, member: string): number {
  if (Object.hasOwn(marks, member)) return marks[member]!;
  return members.has(member) ? FROM_THE_START : UNHEARD_OF;
}

/** The members that `side` has and `other` lacks, with no mark to say who added or removed them. */
export function unexplainedIn(side: Marked, other: Marked): string[] {
  return [...side.members.keys()].filter(
    (member) =>
      changedAtIn(side, member) === FROM_THE_START && changedAtIn(other, member) === UNHEARD_OF,
  );
}

/** The side that changed the member last. In a tie a removal wins. */
function deciderOf(member: string, later: Marked, earlier: Marked): Marked {
  const lead = changedAtIn(later, member) - changedAtIn(earlier, member);
  if (lead !== 0) return lead > 0 ? later : earlier;
  return earlier.members.has(member) ? later : earlier;
}

/** Two versions as one, in which each member follows its own latest change. The latest come first. */
export function joinMarked(later: Marked, earlier: Marked): Marked {
  const named = [later, earlier].flatMap(({ members, marks = {} }) => [
    ...members.keys(),
    ...Object.keys(marks),
  ]);
  const decided = [...new Set(named)]
    .map((member) => {
      const side = deciderOf(member, later, earlier);
      return { member, content: side.members.get(member), at: changedAtIn(side, member) };
    })
    .sort((a, b) => b.at - a.at);
  const present = decided.filter(({ content }) => content !== undefined);
  const marked = decided.filter(({ at }) => at > FROM_THE_START);
  return {
    members: new Map(present.map(({ member, content }) => [member, content!])),
    ...(marked.length > 0 && {
      marks: Object.fromEntries(marked.map(({ member, at }) => [member, at])),
    }),
  };
}

export function haveSameMembers(a: Marked, b: Marked): boolean {
  return (
    a.members.size === b.members.size &&
    [...a.members].every(([member, content]) => b.members.get(member) === content)
  );
}

/** Two versions of a setting as one. The later wins, unless it is a set. */
export function joinSets(key: string, later: Setting, earlier: Setting): Setting {
  const set = kindOfSetting(key)?.set;
  if (!set) return later;
  const joined = joinMarked(markedSet(key, later), markedSet(key, earlier));
  const isSame = haveSameMembers(joined, markedSet(key, later));
  return {
    ...later,
    value: isSame ? later.value : set.from([...joined.members.keys()]),
    ...(joined.marks && { marks: joined.marks }),
  };
}
