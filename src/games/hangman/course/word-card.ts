import { glossOf } from '../../../words/gloss';
import { lettersOf, withoutFinalForms } from '../../../words/letters';
import { asWritten } from '../../../words/script';
import { BLANK } from '../rules/position';
import { pickable, type WordList } from '../rules/word-list';
import { faultOfFill, fillBlanks, type FillFault } from './fill';
import type { TreeNode } from './tree';

export interface WordCardState {
  found: string[];
  /** The letters in the blanks of the word being typed. */
  typed: string[];
  /** The missing word that has been asked about, and how much of it was told. */
  aid?: { word: string; shown: boolean };
  /** The last word that was not taken. Without a fault, it cost nothing. */
  refused?: { word: string; fault?: FillFault };
  /** The words that were hinted or shown. */
  aided?: string[];
  spoiled: boolean;
}

/** The state after a move, and what went wrong in it, if anything did. */
export type WordCardMove = [WordCardState, { wrong?: string; forgotten?: string }?];

export function typeLetter(
  state: WordCardState,
  letter: string,
  { position, words }: TreeNode,
  list: WordList,
): WordCardMove {
  const { found, aid } = state;
  const typed = [...state.typed, letter];
  const filled = fillBlanks(position, typed);
  if (filled.includes(BLANK)) return [{ ...state, typed, refused: undefined }];

  const spelled = filled.join('');
  const isTyped = (listed: string): boolean => withoutFinalForms(listed) === spelled;
  const word = words.find(isTyped) ?? list.words.find(isTyped) ?? asWritten(filled).join('');
  const cleared = { ...state, typed: [], refused: undefined };
  if (words.includes(word) && !found.includes(word))
    return [{ ...cleared, found: [...found, word], aid: aid?.word === word ? undefined : aid }];
  const fault = faultOfFill(word, position, list.words);
  // A real word that these house rules leave out, such as ali, is no slip of memory.
  if (!fault || (fault.fault === 'unlisted' && glossOf(list, word)))
    return [{ ...cleared, refused: { word } }];
  return [{ ...cleared, refused: { word, fault }, spoiled: true }, { wrong: word }];
}

/** With this many letters typed, and a few still to go, a word has shown that it is known. */
const ENOUGH_LETTERS = 4;

/** The letters that finish the word being typed, once no other word of the list begins so. */
export function restOfWord(
  { typed, found }: WordCardState,
  { position, words }: TreeNode,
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

/** A card begins with the words that it never asks for, and any that its last showing `kept`. */
export function startWordCard({ words }: TreeNode, list: WordList, kept: unknown): WordCardState {
  const asked = pickable(list, words).filter(
    (word) => !(Array.isArray(kept) && kept.includes(word)),
  );
  return { found: words.filter((word) => !asked.includes(word)), typed: [], spoiled: false };
}

export function askForAid(state: WordCardState, shown: boolean, { words }: TreeNode): WordCardMove {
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
export function wordsToKeep({ found, aided = [] }: WordCardState, { words }: TreeNode): string[] {
  const kept = found.filter((word) => !aided.includes(word));
  return kept.length < words.length ? kept : [];
}
