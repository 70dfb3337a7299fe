import { fromLinkText, toLinkText } from '../../../link-text';
import { seededRandom, type Random } from '../../../random';
import { hashText } from '../../../text';
import {
  alphabetOf,
  isWord,
  lettersOf,
  MAX_LETTERS,
  MAX_WORD_LENGTH,
  withoutInnerMarks,
} from '../../../words/spelling/letters';
import { readRules } from '../rules/house-rules';
import { MAX_PHRASE_WORDS } from '../rules/phrase';

export interface Challenge {
  /** The id of its word list. */
  list: string;
  /** A word or a phrase. */
  word: string;
  lives: number;
  /** The words that the sender's house rules add and remove. */
  added?: string[];
  removed?: string[];
  /** Of a list that does not ship with the app: enough to play without it. */
  own?: { name: string; letters: string; version: string };
  /** In a result that is sent back: the friend's guesses. */
  guesses?: string[];
}

const MAX_NAME = 80;

function readExtras(json: string): Omit<Challenge, 'list' | 'word' | 'lives'> {
  const { own, guesses, ...rules } = JSON.parse(json) as Partial<Challenge>;
  const { added, removed } = readRules(rules);
  const lettersIn = (text: unknown): string[] =>
    [...new Set(lettersOf(String(text)))].filter(isWord).slice(0, MAX_LETTERS);
  return {
    ...(added.length + removed.length > 0 &&
      alphabetOf(added).length <= MAX_LETTERS && { added, removed }),
    ...(own && {
      own: {
        name: String(own.name).slice(0, MAX_NAME),
        letters: lettersIn(own.letters).join(''),
        version: String(own.version),
      },
    }),
    ...(guesses && { guesses: lettersIn(guesses) }),
  };
}

const SALT_BYTES = 3;
const CHECK_DIGITS = 6;
/** Several times what a phrase and a long set of house rules take. */
const MAX_PACKED = 20_000;

/** Its own inverse. It keeps the word from being read off the link, and is no cipher. */
function scramble(bytes: Uint8Array, salt: Uint8Array): Uint8Array {
  const random = seededRandom(salt.reduce((seed, byte) => 256 * seed + byte, 0));
  return bytes.map((byte) => byte ^ (256 * random()));
}

function checkOf(text: string): string {
  return hashText(text).slice(0, CHECK_DIGITS);
}

/** The salt makes each link to one word different. */
export function packChallenge({ list, word, lives, ...extras }: Challenge, random: Random): string {
  const salt = new Uint8Array(SALT_BYTES).map(() => 256 * random());
  const json = JSON.stringify(extras);
  const text = `${list} ${word.replaceAll(' ', '+')} ${lives}${json === '{}' ? '' : ` ${json}`}`;
  const bytes = new TextEncoder().encode(checkOf(text) + text);
  return toLinkText(Uint8Array.of(...salt, ...scramble(bytes, salt)));
}

/** Undefined if the link is cut short or damaged. */
export function unpackChallenge(packed: string): Challenge | undefined {
  const bytes = packed.length <= MAX_PACKED && fromLinkText(packed);
  if (!bytes) return undefined;
  const whole = new TextDecoder().decode(
    scramble(bytes.slice(SALT_BYTES), bytes.slice(0, SALT_BYTES)),
  );
  const text = whole.slice(CHECK_DIGITS);
  const [list = '', joined = '', lives, ...json] = text.split(' ');
  const word = joined.replaceAll('+', ' ');
  const parts = withoutInnerMarks(word).split(/[ '-]/);
  if (
    !whole.startsWith(checkOf(text)) ||
    !parts.every(isWord) ||
    word.length > MAX_PHRASE_WORDS * 2 * MAX_WORD_LENGTH
  )
    return undefined;
  try {
    return {
      list,
      word,
      lives: readRules({ lives: Number(lives) }).lives,
      ...readExtras(json.join(' ') || '{}'),
    };
  } catch {
    return undefined;
  }
}
