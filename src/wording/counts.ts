import type { Course } from '../course';
import { joinList, plural } from '../text';
import { wordStandings, type Count, type Counts, type Standing } from '../training/schedule/counts';
import type { Study } from '../training/schedule/study';

export const STANDING_NAMES: Record<Standing, string> = {
  known: 'known',
  learning: 'learning',
  'to-come': 'to come',
};

/** The counts that a course has, each with its noun. */
export function namedCounts({
  positions,
  words,
}: Counts): (Count & { noun: 'position' | 'word' })[] {
  return [
    { ...positions, noun: 'position' as const },
    { ...words, noun: 'word' as const },
  ].filter(({ total }) => total > 0);
}

export interface WordGroup {
  title?: string;
  note?: string;
  words: [word: string, standing: Standing][];
}

/** The counted words, with any key words apart and first. */
export function wordGroups(study: Study): WordGroup[] {
  const all = [...wordStandings(study)];
  const key = all.filter(([word]) => study.course.keyWords?.includes(word));
  if (key.length === 0) return [{ words: all }];

  const known = key.filter(([, standing]) => standing === 'known').length;
  return [
    { title: 'Key words', note: `${known} of ${key.length}`, words: key },
    {
      title: 'The rest',
      note: 'your last resort wins these',
      words: all.filter((each) => !key.includes(each)),
    },
  ];
}

const LEFT_OUT_NAMED = 3;

/** Why the count of words is not that of the list, if it is not. */
export function describeLeftOut(
  course: Course,
  listed: readonly string[] = [],
): string | undefined {
  const asked = new Set(course.cards.flatMap(({ asks = [] }) => asks));
  const left = listed.filter((word) => !asked.has(word));
  if (asked.size === 0 || left.length === 0) return undefined;
  const which = left.length > LEFT_OUT_NAMED ? plural(left.length, 'more word') : joinList(left);
  const hasStrategy = course.cards.some(({ isPosition }) => isPosition);
  return `Not counted: ${which}, ${hasStrategy ? 'which no card asks for' : 'with no meaning to ask by'}.`;
}
