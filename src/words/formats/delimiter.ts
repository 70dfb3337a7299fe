import { groupBy, maxBy } from '../../collections';
import { isArticle } from '../articles';
import { isMost } from '../table';
import { explainedParts, NUMBER_OR_BULLET } from './line-parts';

/** What may hold a comma that parts no columns: quotes, notes, a comment, or a plural as in ", -n". */
const ENCLOSED = /"[^"]*"|\([^()]*\)|\s#.*|, [-–¨]\p{L}{0,4}(?=[\s,;|]|$)/gu;
/** As in "der Hund, die Hunde – dog". */
const FORMS = /, (\S+)(?: \S+)?(?= [-–—=] )/;
/** As in "word 1,234". */
const COUNT = / \d[\d,.]*$/;

function firstDelimiterOn(line: string): string {
  const bare = line.replace(NUMBER_OR_BULLET, '').replace(ENCLOSED, '');
  const [head = ''] = explainedParts(
    bare.replace(FORMS, (whole, first: string) => (isArticle(first) ? '' : whole)),
  );
  return /[,;|]/.exec(head.replace(COUNT, ''))?.[0] ?? '';
}

/** Whichever comes first on most lines, since a meaning may hold any of the others. */
export function delimiterOf(lines: readonly string[]): string | undefined {
  if (isMost(lines, (line) => line.includes('\t'))) return '\t';
  const groups = [...groupBy(lines, firstDelimiterOn)].filter(([delimiter]) => delimiter !== '');
  const [delimiter, delimited = []] = maxBy(groups, ([, group]) => group.length) ?? [];
  return 2 * delimited.length >= lines.length ? delimiter : undefined;
}
