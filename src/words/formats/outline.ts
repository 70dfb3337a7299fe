import { withoutMarkdown } from '../markup';
import { isArticle } from '../spelling/articles';
import { wordIn } from '../entry';
import { eachLine, isMost, type Skip, type Table } from '../table';
import { COMMENT, explainedParts, NUMBER_OR_BULLET } from './line-parts';

const SAMPLE_SECTIONS = 100;
const SAMPLE_LENGTH = 20_000;
/** A meaning is cut short anyway. */
const LINES_OF_MEANING = 20;

interface Section {
  head: string;
  body: string[];
  /** A quotation, which is the meaning only if there is no other. */
  aside?: string;
}

/** Each gives a line's text if the line heads a section. */
const HEADS = {
  heading: (line: string) => /^#{1,6} +(.*)/.exec(line)?.[1],
  'unindented line': (line: string) => (/^[^\s#/]/.test(line) ? line : undefined),
};

function eachSection(
  text: string,
  headOf: (line: string) => string | undefined,
  visit: (section: Section) => boolean,
  skip?: Skip,
): void {
  let open: Section | undefined;
  let going = true;
  eachLine(text, (line) => {
    const head = headOf(line);
    if (head !== undefined) {
      going = !open || visit(open);
      open = { head, body: [] };
    } else if (!open || COMMENT.test(line)) {
      if (line.trim()) skip?.(open ? 'comment' : 'heading', line);
    } else if (open.body.length < LINES_OF_MEANING) {
      if (line.startsWith('>')) open.aside ??= line.slice(1).trim();
      else open.body.push(line.replace(NUMBER_OR_BULLET, '').trim());
    }
    return going;
  });
  if (open && going) visit(open);
}

function cellsOf({ head, body, aside = '' }: Section): string[] {
  const [entry = '', meaning = body.length > 0 ? '' : aside] = explainedParts(
    head.replace(NUMBER_OR_BULLET, ''),
  );
  return [
    entry.trim().replace(/:$/, ''),
    meaning && body.every(wordIn) ? [meaning, ...body].join('; ') : [meaning, ...body].join(' '),
  ];
}

function hasMeaning(line: string): boolean {
  return !!explainedParts(line)[1];
}

function firstWordIn(entry: string): string | undefined {
  return wordIn(withoutMarkdown(entry).split('/', 1)[0]);
}

function countWords(entries: readonly string[]): number {
  return new Set(entries.map(firstWordIn).filter(Boolean)).size;
}

/** The words under the heads, if those only sort a list into topics. Prose has articles. */
function entriesUnder(sections: readonly Section[], spaced: boolean): string[] {
  return sections
    .flatMap(({ body }) => body)
    .flatMap((line) => {
      const cells = explainedParts(line)[0]!.split(/[,;|\t]/);
      const tokens = cells.flatMap((cell) => cell.split(' '));
      return spaced && !tokens.some(isArticle) ? tokens : cells;
    });
}

/**
 * A list with headings, or with lines indented under others. The heads are its words if they are no
 * fewer than the words under them, or if the user has `chosen` so. Otherwise `readPlainly` reads it.
 */
export function outlineTable(
  text: string,
  chosen: boolean | undefined,
  readPlainly: () => Table,
): Table | undefined {
  for (const [name, headOf] of Object.entries(HEADS)) {
    const sample: Section[] = [];
    eachSection(
      text.slice(0, SAMPLE_LENGTH),
      headOf,
      (section) => sample.push(section) < SAMPLE_SECTIONS,
    );
    const explained = sample.filter(({ body, aside }) => body.length > 0 || aside);
    const heads = explained.map((section) => cellsOf(section)[0]!).filter(firstWordIn);
    if (countWords(heads) < 2 || 3 * explained.length < sample.length) continue;

    const under = entriesUnder(explained, name === 'heading');
    // A topic's heading has no meaning beside it, unless the words under it have theirs.
    const glossed = isMost(sample, ({ head, body }) => hasMeaning(head) && !body.some(hasMeaning));
    if (chosen ?? (glossed || countWords(heads) >= countWords(under))) {
      return {
        names: ['word', 'meaning'],
        headings: true,
        notes: [`Each ${name} was read as a word, and the lines under it as its meaning.`],
        eachRow: (visit, skip) =>
          eachSection(text, headOf, (section) => visit(cellsOf(section)), skip),
      };
    }
    const table = readPlainly();
    (table.notes ??= []).push(
      `The lines under headings such as "${heads[0]}" were read as words, not as meanings.`,
    );
    return { ...table, headings: false };
  }
  return undefined;
}
