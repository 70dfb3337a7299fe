import { collectWords, styleOf } from './collect';
import { textTable } from './formats/text';
import { layoutOf } from './layout/layout';
import { describeSkipped } from './skipped';
import type { Table } from './table';
import { EDITOR_HEADER, writeWordList } from './write';

/** A row from elsewhere, among the editor's own lines of "word – meaning". */
function isPasted(line: string): boolean {
  return (
    line.includes('\t') || (!line.includes(' – ') && /[,;|[\]{}]/.test(line.replace(/\(.*\)/, '')))
  );
}

/**
 * The editor's text, or a file that was handed out, may have had rows of another format pasted in.
 * They are read by themselves, as one format must not outvote the other.
 */
export function editedTable(text: string, foldAccents?: boolean): Table | undefined {
  if (!text.includes(EDITOR_HEADER)) return undefined;
  const lines = text.replace(/^\ufeff/, '').split(/\r\n?|\n/);
  const pasted = lines.filter(isPasted);
  if (pasted.length === 0 || !lines.includes(EDITOR_HEADER)) return undefined;

  const table = textTable(pasted.join('\n'));
  const layout = layoutOf(table, {});
  const { words, glosses, skipped } = collectWords(table, layout, {
    ...styleOf(layout),
    foldAccents,
  });
  const own = lines.filter((line) => line !== EDITOR_HEADER && !isPasted(line));
  return {
    ...textTable(writeWordList(words, glosses) + own.join('\n')),
    notes: [...layout.notes, ...skipped.map((reason) => `${describeSkipped(reason)}.`)],
  };
}
