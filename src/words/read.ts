import { InputError } from '../errors';
import { collectWords, entriesIn, type Collected } from './collect';
import { doubtsAbout } from './doubts';
import { glossOf } from './gloss';
import { MAX_COLUMNS } from './layout/columns';
import { layoutOf, type Layout, type LayoutChoices } from './layout/layout';
import { describeSkipped } from './skipped';
import type { Source, SourceChoices } from './source';
import { styleOf, type ListStyle } from './style';

export interface ReadOptions extends LayoutChoices, SourceChoices, ListStyle {}

export interface Reading extends Collected, Pick<Layout, 'column' | 'meaning'> {
  style: ListStyle;
  /** Where the list could have been read another way. */
  notes: string[];
}

/** What the user has chosen outright counts for more than their example. */
export function choicesFor({ steered }: Source, options: ReadOptions): ReadOptions {
  return {
    ...steered,
    ...Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined)),
  };
}

/** It may find no words. */
export function readRows(
  table: Source,
  given: ReadOptions,
  layout = layoutOf(table, choicesFor(table, given)),
): Reading {
  const options = choicesFor(table, given);
  const guessed = styleOf(
    layout.sample.flatMap((cells) => entriesIn(cells.slice(0, MAX_COLUMNS), layout)),
  );
  const {
    foldAccents,
    keepPhrases,
    allForms,
    articles = table.edited ?? guessed.articles,
  } = options;
  const style = {
    ...guessed,
    foldAccents,
    keepPhrases,
    allForms,
    articles,
    ...(table.edited && { shouted: false, exactInQuotes: true }),
    ...(options.articles && { usualArticles: undefined }),
  };
  const collected = collectWords(table, layout, style);
  const { words, glosses, noticed } = collected;
  const mostExplained = !table.edited && 2 * Object.keys(glosses).length > words.length;
  const unexplained = mostExplained && words.find((word) => !glossOf(collected, word));
  const notes = [
    table.encoding === 'windows-1252' &&
      !options.encoding &&
      'The file is not Unicode, so its encoding was assumed to be Windows-1252 (Western European). If the letters look wrong, choose another.',
    ...(table.notes ?? []),
    ...layout.notes,
    ...(table.edited ? [] : doubtsAbout(collected)),
    !allForms &&
      !options.example &&
      noticed.allForms &&
      `Only the first of several spellings or forms was kept, as in "${noticed.allForms}". The others may be words too.`,
    noticed.question &&
      `A question mark was left off, as in "${noticed.question}". It could stand for a lost letter.`,
    unexplained &&
      `Lines with no meaning, such as "${unexplained}", were read as words, but may be headings.`,
    style.dotlessI && 'The list looks Turkish, so a capital I was read as ı.',
  ].filter((note) => typeof note === 'string');
  return { ...collected, column: layout.column, meaning: layout.meaning, style, notes };
}

export function withWords(reading: Reading): Reading {
  if (reading.words.length > 0) return reading;
  const why = reading.skipped.map((reason) => `${describeSkipped(reason)}.`);
  const problem = `The list has no words${why.length > 0 ? ' that can be used' : ''}.`;
  throw new InputError([problem, ...why, ...reading.notes].join(' '));
}
