import Papa from 'papaparse';
import { standingAnswers, type Answer, type LogEntry } from '../log';

// Papa's own pattern misses a formula after a space, or with a line break in it.
const FORMULA = /^\s*[=+\-@\t\r＝＋－＠]/;
/** Without this mark, Excel reads UTF-8 as the local code page. */
const BYTE_ORDER_MARK = '\ufeff';

/** Every answer in the log, with those that no longer count marked as such. */
export function historyCsv(
  log: readonly LogEntry[],
  deckNames: ReadonlyMap<string, string>,
  habitOf: (answer: Answer) => string | undefined = () => undefined,
): string {
  const standing = new Set<unknown>(standingAnswers(log));
  const undone = new Set(log.flatMap((entry) => (entry.kind === 'undo' ? entry.undoes : [])));
  const fields =
    'time day deck list course card mode rating outcome guesses target seconds status habit'.split(
      ' ',
    );
  const data = log
    .filter((entry) => entry.kind === 'answer')
    .map((answer) => [
      new Date(answer.time).toISOString(),
      answer.day,
      answer.deck,
      deckNames.get(answer.deck) ?? '',
      answer.course,
      answer.card,
      answer.mode,
      answer.rating,
      answer.outcome,
      answer.guesses.join(' '),
      answer.target ?? '',
      answer.duration / 1000,
      standing.has(answer) ? 'counted' : undone.has(answer.id) ? 'undone' : 'reset',
      (standing.has(answer) && habitOf(answer)) || '',
    ]);
  // Quoted throughout, so that a spreadsheet that splits on semicolons finds no new cell either.
  return `${BYTE_ORDER_MARK}${Papa.unparse({ fields, data }, { escapeFormulae: FORMULA, quotes: true })}\r\n`;
}

/** The headers tell Anki's importer everything, and html:false has it treat markup as text. */
export function ankiText(
  { deckName, name }: { deckName: string; name: string },
  cards: readonly [string, string][],
): string {
  const deck = `alasa nimi::${deckName.replace(/\p{Cc}+/gu, ' ').replace(/:{2,}/g, ':')}`;
  // Anki matches notes by their front, so the front names the course.
  const rows = cards.map(([front, back]) => [`${front} (${deckName}, ${name})`, back, deck]);
  const headers = ['#separator:tab', '#html:false', '#notetype:Basic', '#deck column:3'];
  const body = Papa.unparse(rows, {
    delimiter: '\t',
    newline: '\n',
    quotes: true,
    escapeFormulae: FORMULA,
  });
  return `${[...headers, body].join('\n')}\n`;
}
