import { groupBy, maxBy } from '../../collections';
import { isArticle } from '../spelling/articles';
import { filled, isMost } from '../table';
import { explainedParts, NUMBER_OR_BULLET } from './line-parts';

export const DELIMITERS = ['\t', ',', ';', '|'];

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

/** The one on most lines and, since a meaning may hold any of the others, first on most of them. */
export function delimiterOf(lines: readonly string[]): string | undefined {
  if (isMost(lines, (line) => line.includes('\t'))) return '\t';
  const firsts = lines.map(firstDelimiterOn);
  const linesWith = (sign: string): number =>
    lines.filter((line, index) => firsts[index] && line.includes(sign)).length;
  const groups = [...groupBy(filled(firsts), String)];
  const [sign] =
    maxBy(groups, ([sign, { length }]) => linesWith(sign) + length / lines.length) ?? [];
  const explained = lines.filter((line) => explainedParts(line).length > 1).length;
  return sign && linesWith(sign) >= Math.max(lines.length / 2, explained) ? sign : undefined;
}
