import { attemptOf, type Attempt } from '../../../course';
import { glossOf } from '../../../words/gloss';
import { lettersOf, withoutFinalForms } from '../../../words/letters';
import { asWritten } from '../../../words/script';
import { clueFor } from '../rules/clue';
import { BLANK, openingOf, type Position } from '../rules/position';
import { pickable, type WordList } from '../rules/word-list';
import { flawOfFill, fillBlanks, type FillFlaw } from './fill';

/** Which words fit a position; or, with a `meaning`, which word of that length has it. */
export interface WordQuestion {
  position: Position;
  words: string[];
  meaning?: string;
}

export function meaningQuestion(list: WordList, word: string): WordQuestion {
  return {
    position: openingOf(word),
    words: [word],
    meaning: clueFor(list, word),
  };
}

export interface WordCardState {
  found: string[];
  /** The letters in the blanks of the word being typed. */
  typed: string[];
  /** The missing word that has been asked about, and how much of it was told. */
  aid?: { word: string; shown: boolean };
  /** The last word that was not taken. Without a flaw, it cost nothing. */
  refused?: { word: string; flaw?: FillFlaw };
  /** An unlisted word has been forgiven as a typo, and the next is not. */
  retyping?: boolean;
  /** A wrong word was given, so the next that is found is found by elimination. */
  eliminating?: boolean;
  /** The words that were hinted, shown or found by elimination. */
  aided?: string[];
  spoiled: boolean;
}

/** The state after a move, and what went wrong in it, if anything did. */
export type WordCardMove = [
  WordCardState,
  { wrong?: string; forgotten?: string; eliminated?: string }?,
];

/** What a card that is left half-way, or comes back in its round, goes on from. */
export interface WordCardProgress {
  kept: string[];
  eliminating?: boolean;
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
  const { found, aid, aided = [], eliminating } = state;
  const next = {
    ...state,
    found: [...found, word],
    aid: aid?.word === word ? undefined : aid,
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
  { words }: WordQuestion,
  list: WordList,
  progress: unknown,
): WordCardState {
  const { kept, eliminating } = readProgress(progress);
  const asked = pickable(list, words).filter((word) => !kept.includes(word));
  const found = words.filter((word) => !asked.includes(word));
  return { found, typed: [], eliminating, spoiled: false };
}

export function askForAid(
  state: WordCardState,
  shown: boolean,
  { words }: WordQuestion,
): WordCardMove {
  const word = state.aid?.word ?? words.find((missing) => !state.found.includes(missing))!;
  const next = {
    ...state,
    typed: [],
    aid: { word, shown },
    aided: [...new Set(state.aided).add(word)],
    refused: undefined,
    spoiled: true,
  };
  return state.aid ? [next] : [next, { forgotten: word }];
}

/**
 * The words that stay filled in when the card is next shown in this round. After a slip they are
 * those that came unaided; if that is all of them, there is nothing to single out.
 */
export function wordsToKeep(
  { found, aided = [] }: WordCardState,
  { words }: WordQuestion,
): string[] {
  const kept = found.filter((word) => !aided.includes(word));
  return kept.length < words.length ? kept : [];
}

export function progressOf(state: WordCardState, question: WordQuestion): WordCardProgress {
  // A word that is told has been paid for already.
  return { kept: wordsToKeep(state, question), eliminating: state.eliminating && !state.aid };
}

/** What a move puts in the log, if anything. */
export function attemptOfMove(
  before: WordCardState,
  [after, slip]: WordCardMove,
  { words }: WordQuestion,
  list: WordList,
  firstSight: boolean,
): Attempt | undefined {
  const named = pickable(list, after.found).filter((word) => !after.aided?.includes(word));
  if (slip?.eliminated) return { ...attemptOf('eliminated', [], slip.eliminated), named };
  if (slip) {
    const outcome = firstSight ? 'new' : slip.wrong ? 'wrong-word' : 'hinted';
    return { ...attemptOf(outcome, slip.wrong ? [slip.wrong] : [], slip.forgotten), named };
  }
  if (after.found === before.found) return undefined;
  const last = after.found.at(-1)!;
  if (after.spoiled)
    return named.includes(last) ? { ...attemptOf('named', [last]), named: [last] } : undefined;
  return after.found.length === words.length
    ? { ...attemptOf(firstSight ? 'known' : 'right', named), named }
    : undefined;
}
