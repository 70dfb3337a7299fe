import { sumBy } from '../collections';
import { InputError } from '../errors';
import { collectWords, type Collected } from './collect';
import { doubtsAbout } from './doubts';
import { glossOf } from './gloss';
import { MAX_COLUMNS } from './layout/columns';
import { layoutOf, type Layout, type LayoutChoices } from './layout/layout';
import { describeSkipped } from './skipped';
import type { Source, SourceChoices } from './source';
import { articleStyleOf, styleOf, type ListStyle } from './style';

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
  const { column, sample } = layout;
  const guessed = styleOf(
    sample.flatMap((row) => (column === 'all' ? row.slice(0, MAX_COLUMNS) : (row[column] ?? ''))),
  );
  const { foldAccents, keepPhrases, allForms } = options;
  const { writtenByApp } = table;
  const isChosen = writtenByApp ?? (options.articles !== undefined && !options.usualArticles);
  const styleWith = ({ articles, usualArticles = [] }: ListStyle): ListStyle => ({
    ...{ ...guessed, foldAccents, keepPhrases, allForms },
    articles: options.articles ?? writtenByApp ?? (guessed.articles || articles),
    usualArticles: isChosen ? undefined : usualArticles.concat(options.usualArticles ?? []),
    ...(writtenByApp && { shouted: false, exactInQuotes: true }),
  });
  let collected = collectWords(table, layout, styleWith(guessed));
  const rows = collected.words.length + sumBy(collected.skipped, ({ count }) => count);
  const style = styleWith(articleStyleOf(collected.joined, rows));
  if (style.articles && JSON.stringify(style) !== JSON.stringify(styleWith(guessed)))
    collected = collectWords(table, layout, style);
  const { words, glosses, noticed } = collected;
  const mostExplained = !writtenByApp && 2 * Object.keys(glosses).length > words.length;
  const unexplained = mostExplained && words.find((word) => !glossOf(collected, word));
  const notes = [
    table.encoding === 'windows-1252' &&
      !options.encoding &&
      'The file is not Unicode, so its encoding was assumed to be Windows-1252 (Western European). If the letters look wrong, choose another.',
    ...(table.notes ?? []),
    ...layout.notes,
    ...(writtenByApp ? [] : doubtsAbout(collected)),
    !allForms &&
      !options.example &&
      noticed.allForms &&
      `Only the first of several spellings or forms was kept, as in "${noticed.allForms}". The others may be words too.`,
    noticed.continued &&
      `Rows with no word, such as "${noticed.continued}", were read as more of the meaning above.`,
    noticed.question &&
      `A question mark was left off, as in "${noticed.question}". It could stand for a lost letter.`,
    unexplained &&
      `Lines with no meaning, such as "${unexplained}", were read as words, but may be headings.`,
    style.dotlessI && 'The list looks Turkish, so a capital I was read as ı.',
  ].filter((note) => typeof note === 'string');
  return { ...collected, column, meaning: layout.meaning, style, notes };
}

export function withWords(reading: Reading): Reading {
  if (reading.words.length > 0) return reading;
  const why = reading.skipped.map((reason) => `${describeSkipped(reason)}.`);
  const problem = `The list has no words${why.length > 0 ? ' that can be used' : ''}.`;
  throw new InputError([problem, ...why, ...reading.notes].join(' '));
}
