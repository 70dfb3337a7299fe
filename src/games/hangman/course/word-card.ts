import { attemptOf, type Attempt, type Outcome } from '../../../course';
import { glossOf } from '../../../words/gloss';
import { lettersOf, withoutFinalForms } from '../../../words/spelling/letters';
import { asWritten } from '../../../words/spelling/script';
import { clueFor } from '../rules/clue';
import { BLANK, openingOf, type Position } from '../rules/position';
import { pickable, type WordList } from '../rules/word-list';
import { fillBlanks, flawOfFill, type FillFlaw } from './fill';

/** Which words fit a position; or, with a `meaning`, which word of that length has it. */
export interface WordQuestion {
  position: Position;
  words: string[];
  meaning?: string;
  /** It does not say how many words fit, so it ends only when the user says that those are all. */
  hidesCount?: boolean;
}

export function meaningQuestion(list: WordList, word: string): WordQuestion {
  return { position: openingOf(word), words: [word], meaning: clueFor(list, word) };
}

export interface WordCardState {
  found: string[];
  /** The letters in the blanks of the word being typed. */
  typed: string[];
  /** The missing word that a hint is about. */
  hinted?: string;
  /** The last word that was not taken. Without a flaw, it cost nothing. */
  refused?: { word: string; flaw?: FillFlaw };
  /** An unlisted word has been forgiven as a typo, and the next is not. */
  retyping?: boolean;
  /** A wrong word was given, so the next that is found is found by elimination. */
  eliminating?: boolean;
  /** The words that were hinted or found by elimination. */
  aided?: string[];
  /** The words that were missing when the user had no more to name. */
  leftOut?: string[];
  spoiled: boolean;
}

/** The state after a move, and what went wrong in it, if anything did. */
export type WordCardMove = [
  WordCardState,
  { wrong?: string; hinted?: string; eliminated?: string; forgotten?: string[]; checked?: true }?,
];

/** What a card that is left half-way, or comes back in its round, goes on from. */
export interface WordCardProgress {
  kept: string[];
  eliminating?: boolean;
}

export function isAnswered(
  { found, leftOut }: WordCardState,
  { words, hidesCount }: WordQuestion,
): boolean {
  return !!leftOut || (!hidesCount && found.length === words.length);
}

function sensesOf(list: WordList, word: string): string[] {
  return (glossOf(list, word) ?? '')
    .toLowerCase()
    .split(/\s*[,;]\s*/)
    .filter(Boolean);
}

/** Undefined for a word that is no mistake, though it is not one that is still wanted. */
function flawOf(
  word: string,
  { position, words, meaning }: WordQuestion,
  list: WordList,
): FillFlaw | undefined {
  const flaw = flawOfFill(word, position, list.words);
  // A real word that these house rules leave out, such as ali, is no slip of memory.
  if (flaw) return flaw.flaw === 'unlisted' && glossOf(list, word) ? undefined : flaw;
  const wanted = sensesOf(list, words[0]!);
  const isSynonym = sensesOf(list, word).some((sense) => wanted.includes(sense));
  return !meaning || isSynonym
    ? undefined
    : { flaw: 'other-meaning', meaning: glossOf(list, word) };
}

function withFound(state: WordCardState, word: string): WordCardMove {
  const { found, hinted, aided = [], eliminating } = state;
  const next = {
    ...state,
    found: [...found, word],
    hinted: hinted === word ? undefined : hinted,
    retyping: undefined,
    eliminating: undefined,
  };
  return eliminating && !aided.includes(word)
    ? [{ ...next, aided: [...aided, word], spoiled: true }, { eliminated: word }]
    : [next];
}

export function typeLetter(
  state: WordCardState,
  letter: string,
  question: WordQuestion,
  list: WordList,
): WordCardMove {
  const { position, words } = question;
  const typed = [...state.typed, letter];
  const filled = fillBlanks(position, typed);
  if (filled.includes(BLANK)) return [{ ...state, typed, refused: undefined }];

  const spelled = filled.join('');
  const isTyped = (listed: string): boolean => withoutFinalForms(listed) === spelled;
  const word = words.find(isTyped) ?? list.words.find(isTyped) ?? asWritten(filled).join('');
  const cleared = { ...state, typed: [], refused: undefined };
  if (words.includes(word) && !state.found.includes(word)) return withFound(cleared, word);
  const flaw = flawOf(word, question, list);
  if (!flaw) return [{ ...cleared, refused: { word } }];
  if (flaw.flaw === 'unlisted' && !state.retyping && !state.eliminating)
    return [{ ...cleared, refused: { word, flaw }, retyping: true }];
  const refused = { word, flaw };
  return [
    { ...cleared, refused, retyping: undefined, eliminating: true, spoiled: true },
    { wrong: word },
  ];
}

/** With this many letters typed, and a few still to go, a word has shown that it is known. */
const ENOUGH_LETTERS = 4;

/** The letters that finish the word being typed, once no other word of the list begins so. */
export function restOfWord(
  { typed, found }: WordCardState,
  { position, words }: WordQuestion,
  list: WordList,
): string[] | undefined {
  if (typed.length < ENOUGH_LETTERS) return undefined;
  const filled = fillBlanks(position, typed);
  const [word, other] = list.words.filter((listed) => {
    const letters = lettersOf(listed);
    return (
      letters.length === filled.length &&
      filled.every((shown, place) => shown === BLANK || shown === letters[place])
    );
  });
  if (word === undefined || other !== undefined || !words.includes(word) || found.includes(word))
    return undefined;
  const rest = lettersOf(word).filter((_, place) => filled[place] === BLANK);
  return rest.length > 1 ? rest : undefined;
}

/** A saved round may hold only the kept words. */
function readProgress(stored: unknown): WordCardProgress {
  return Array.isArray(stored) ? { kept: stored as string[] } : { kept: [], ...(stored as object) };
}

/** A card begins with the words that it never asks for, and any that its last showing kept. */
export function startWordCard(
  { words, hidesCount }: WordQuestion,
  list: WordList,
  progress: unknown,
): WordCardState {
  const { kept, eliminating } = readProgress(progress);
  const missing = pickable(list, words).filter((word) => !kept.includes(word));
  const asked = missing.length > 0 || hidesCount ? missing : pickable(list, words);
  return {
    found: words.filter((word) => !asked.includes(word)),
    typed: [],
    eliminating,
    spoiled: false,
  };
}

/** The user has no more words to name. */
export function stopNaming(state: WordCardState, { words }: WordQuestion): WordCardMove {
  const leftOut = words.filter((word) => !state.found.includes(word));
  const next = { ...state, typed: [], leftOut, spoiled: state.spoiled || leftOut.length > 0 };
  const forgotten = leftOut.filter((word) => word !== state.hinted);
  return forgotten.length > 0 ? [next, { forgotten }] : [next];
}

export function askForHint(state: WordCardState, question: WordQuestion): WordCardMove {
  const hinted = question.words.find((word) => !state.found.includes(word));
  // To be told that nothing is missing is help too.
  if (hinted === undefined)
    return [{ ...state, typed: [], leftOut: [], spoiled: true }, { checked: true }];
  const aided = [...(state.aided ?? []), hinted];
  return [{ ...state, typed: [], hinted, aided, refused: undefined, spoiled: true }, { hinted }];
}

/**
 * The words that stay filled in when the card is next shown in this round. After a slip they are
 * those that came unaided; if that is all of them, there is nothing to single out.
 */
export function wordsToKeep(
  { found, aided = [], spoiled }: WordCardState,
  { words, hidesCount }: WordQuestion,
): string[] {
  const kept = found.filter((word) => !aided.includes(word));
  return kept.length < words.length || (hidesCount && !spoiled) ? kept : [];
}

export function progressOf(state: WordCardState, question: WordQuestion): WordCardProgress {
  // A word that is hinted or left out has been paid for already.
  return {
    kept: wordsToKeep(state, question),
    eliminating: state.eliminating && !state.hinted && !state.leftOut,
  };
}

/** What a move puts in the log. */
export function attemptsOfMove(
  before: WordCardState,
  [after, slip]: WordCardMove,
  question: WordQuestion,
  list: WordList,
  firstSight: boolean,
): Attempt[] {
  const named = pickable(list, after.found).filter((word) => !after.aided?.includes(word));
  const missed = (outcome: Outcome, guesses: string[], target?: string): Attempt => ({
    ...attemptOf(firstSight && outcome !== 'eliminated' ? 'new' : outcome, guesses, target),
    named,
  });
  if (slip?.eliminated) return [missed('eliminated', [], slip.eliminated)];
  if (slip?.wrong) return [missed('wrong-word', [slip.wrong])];
  if (slip?.hinted || slip?.checked) return [missed('hinted', [], slip.hinted)];
  if (slip?.forgotten) return slip.forgotten.map((word) => missed('forgotten', [], word));
  if (!after.spoiled)
    return isAnswered(after, question)
      ? [{ ...attemptOf(firstSight ? 'known' : 'right', named), named }]
      : [];
  const last = after.found.at(-1)!;
  return after.found !== before.found && named.includes(last)
    ? [{ ...attemptOf('named', [last]), named: [last] }]
    : [];
}
