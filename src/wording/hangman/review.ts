import type { JudgedTurn } from '../../games/hangman/play/faults';
import { countFits, firstFits } from '../../games/hangman/rules/phrase-answers';
import type { WordList } from '../../games/hangman/rules/word-list';
import type { Verdict } from '../../games/hangman/solver/verdict';
import { formatNumber, joinList, plural } from '../../text';
import { spelledAs } from '../../words/spelling/accents';
import { shownAs } from '../../words/gloss';

const WORDS_NAMED = 6;

/** A letter of the last resort is no fault, but it can lose the game all the same. */
function isLosing({ kind, sureWin, guess }: Verdict): boolean {
  return kind === 'losing' || (sureWin && guess.winChance.share === 0);
}

/** The guess, counted from 1, after which no sure win was known. 0 if there never was one, and -1 if it stayed. */
export function sureWinWentAt(verdicts: readonly Verdict[]): number {
  const losing = verdicts.findIndex(isLosing);
  return losing >= 0 ? losing + 1 : verdicts.findIndex(({ sureWin }) => !sureWin);
}

function describeSureWin(verdicts: readonly Verdict[]): string {
  const turn = sureWinWentAt(verdicts);
  if (turn < 0) return 'No guess gave up the sure win.';
  if (turn === 0)
    return verdicts[0]!.canLose
      ? 'There was no sure win to keep.'
      : 'No sure win was found in time.';
  const isProven = isLosing(verdicts[turn - 1]!) || verdicts[turn]?.canLose;
  return isProven
    ? `The sure win was lost at guess ${turn}.`
    : `After guess ${turn}, no sure win was found.`;
}

export function describeGuesses(verdicts: readonly Verdict[]): string {
  if (verdicts.length === 0) return 'No letter was guessed.';
  const count = (wanted: Verdict['kind']): number =>
    verdicts.filter(({ kind }) => kind === wanted).length;
  const others = [
    count('taught') > 0 && `${count('taught')} more followed your course`,
    count('close') > 0 && `${count('close')} could not be told from best`,
  ].filter((part) => part !== false);
  const best = `${count('best')} of ${plural(verdicts.length, 'guess', 'guesses')} ${count('best') === 1 ? 'was' : 'were'} best`;
  return `${[best, ...others].join(', and ')}. ${describeSureWin(verdicts)}`;
}

export function describeForgetting(word: string, fitting: number, list: WordList): string {
  const { form, meaning } = shownAs(list, word);
  const named = `${form}${meaning && ` (${meaning})`}`;
  return fitting > 1
    ? `The last resort does not win ${named}, so that is a word to learn.`
    : `Only ${named} fitted, so that is a word to learn.`;
}

/** For a sound guess that lost the game all the same. */
export function describeTossUp(turns: readonly JudgedTurn[], list: WordList): string {
  const fits = turns.at(-1)!;
  const words = firstFits(fits, WORDS_NAMED)
    .slice(0, WORDS_NAMED)
    .map((word) => spelledAs(list, word));
  const more = countFits(fits) - words.length;
  const between = joinList(more > 0 ? [...words, `${formatNumber(more)} more`] : words);
  return `It was a toss-up between ${between}. ${describeSureWin(turns.map(({ verdict }) => verdict))}`;
}
