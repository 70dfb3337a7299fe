import { wordIn } from '../entry';
import { eachLine, type Table } from '../table';
import { COMMENT, explainedParts, NUMBER_OR_BULLET } from './line-parts';

const SAMPLE_SECTIONS = 100;
const SAMPLE_LENGTH = 20_000;
/** A meaning is cut short anyway. */
const LINES_OF_MEANING = 20;

interface Section {
  head: string;
  body: string[];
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
): void {
  let open: Section | undefined;
  let going = true;
  eachLine(text, (line) => {
    const head = headOf(line);
    if (head !== undefined) {
      going = !open || visit(open);
      open = { head, body: [] };
    } else if (open && open.body.length < LINES_OF_MEANING && !COMMENT.test(line)) {
      open.body.push(line.replace(NUMBER_OR_BULLET, '').trim());
    }
    return going;
  });
  if (open && going) visit(open);
}

function cellsOf({ head, body }: Section): string[] {
  const [entry = '', meaning = ''] = explainedParts(head.replace(NUMBER_OR_BULLET, ''));
  return [entry.trim().replace(/:$/, ''), [meaning, ...body].join(' ')];
}

function countWords(entries: readonly string[]): number {
  return new Set(entries.map(wordIn).filter(Boolean)).size;
}

/**
 * A glossary whose words are headings, or lines with their meanings indented below. Headings that
 * only sort a list into topics are fewer than the words under them.
 */
export function outlineTable(text: string): Table | undefined {
  for (const [name, headOf] of Object.entries(HEADS)) {
    const sample: Section[] = [];
    eachSection(
      text.slice(0, SAMPLE_LENGTH),
      headOf,
      (section) => sample.push(section) < SAMPLE_SECTIONS,
    );
    const explained = sample.filter(({ body }) => body.length > 0);
    const heads = countWords(explained.map((section) => cellsOf(section)[0]!));
    const lines = explained.flatMap(({ body }) => body.map((line) => explainedParts(line)[0]!));
    // A line of single words with commas or tabs between is a list in itself.
    const listed = lines.flatMap((line) => line.split(/[,;|\t]/)).filter((cell) => wordIn(cell));
    if (heads < 2 || heads <= countWords(listed) || 3 * explained.length < sample.length) continue;
    return {
      names: ['word', 'meaning'],
      notes: [`Each ${name} was read as a word, and the lines under it as its meaning.`],
      eachRow: (visit) => eachSection(text, headOf, (section) => visit(cellsOf(section))),
    };
  }
  return undefined;
}

/** For a file that was not read as an outline, though some of its headings are single words. */
export function noteOnHeadings(text: string): string[] {
  const words = text
    .slice(0, SAMPLE_LENGTH)
    .split('\n')
    .map(HEADS.heading)
    .filter((head) => wordIn(head));
  return words.length > 1
    ? [`Lines that begin with # were skipped as headings: ${words.slice(0, 3).join(', ')}.`]
    : [];
}
