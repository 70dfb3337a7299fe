import { alphabetOf, MAX_LETTERS } from '../../../words/spelling/letters';
import { readRules, type HouseRules } from './house-rules';

export function isSameRules(a: HouseRules, b: HouseRules): boolean {
  return queryOfRules(a) === queryOfRules(b);
}

/** The lives come last, so that a link ends in a digit, which no messenger drops. */
export function queryOfRules({ lives, added, removed }: HouseRules): string {
  const words = Object.entries({ added, removed }).flatMap(([field, list]) =>
    list.length > 0 ? `${field}=${[...list].sort().map(encodeURIComponent).join()}` : [],
  );
  return [...words, `lives=${lives}`].join('&');
}

/** Undefined for a link from before links carried their rules. */
export function rulesInQuery(query: URLSearchParams): HouseRules | undefined {
  if (!query.has('lives')) return undefined;
  const [added, removed] = ['added', 'removed'].map((field) => query.get(field)?.split(','));
  const rules = readRules({ lives: parseInt(query.get('lives')!), added, removed });
  return alphabetOf(rules.added).length > MAX_LETTERS ? undefined : rules;
}
