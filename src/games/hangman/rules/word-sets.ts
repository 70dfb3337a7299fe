import { maxBy } from '../../../collections';
import type { HouseRules } from './house-rules';

/** Ways to count the words of toki pona, as changes to the article's 137. */
export interface TokiPonaSet {
  id: 'standard' | 'pu' | 'wide';
  added: string[];
  removed: string[];
}

export const RESERVED_WORDS = ['ju', 'lu', 'nu', 'su'];

const KU_SULI =
  'epiku jasima kijetesantakalu kin kipisi kokosila ku lanpan leko meso misikeke monsuta n namako oko soko tonsi';

export const WORD_SETS: TokiPonaSet[] = [
  { id: 'standard', added: [], removed: [] },
  { id: 'pu', added: ['ali'], removed: KU_SULI.split(' ') },
  {
    id: 'wide',
    added: ['ali', 'linluwi', 'majuna', 'nimisin', 'su'],
    removed: [],
  },
];

type Changes = Pick<HouseRules, 'added' | 'removed'>;

function differences(a: Changes, b: Changes): string[] {
  const [first, second] = [a, b].map(({ added, removed }) => [...added, ...removed]) as [
    string[],
    string[],
  ];
  return [...first, ...second].filter((word) => first.includes(word) !== second.includes(word));
}

/** The word set that these rules are nearest to. */
export function wordSetOf(rules: HouseRules): TokiPonaSet {
  const unexplained = (set: TokiPonaSet): string[] =>
    differences(set, rules).filter((word) => !rules.byHand?.includes(word));
  return maxBy(WORD_SETS, (set) => -unexplained(set).length)!;
}

export function changedByHand(rules: HouseRules): string[] {
  return differences(wordSetOf(rules), rules);
}

export function withWordSet(rules: HouseRules, set: TokiPonaSet): HouseRules {
  const byHand = [...new Set([...(rules.byHand ?? []), ...changedByHand(rules)])];
  const join = (field: keyof Changes): string[] => [
    ...set[field].filter((word) => !byHand.includes(word)),
    ...rules[field].filter((word) => byHand.includes(word)),
  ];
  return { lives: rules.lives, added: join('added'), removed: join('removed'), byHand };
}
