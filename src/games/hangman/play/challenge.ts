import { fromLinkText, toLinkText } from '../../../link-text';
import { seededRandom, type Random } from '../../../random';
import { hashText } from '../../../text';
import { isWord } from '../../../words/letters';
import { readRules } from '../rules/house-rules';

export interface Challenge {
  /** The id of a list that ships with the app, so that the friend has it too. */
  list: string;
  word: string;
  lives: number;
}

const SALT_BYTES = 3;
const CHECK_DIGITS = 6;
/** Several times what the longest word takes. */
const MAX_PACKED = 2000;

/** Its own inverse. It keeps the word from being read off the link, and is no cipher. */
function scramble(bytes: Uint8Array, salt: Uint8Array): Uint8Array {
  const random = seededRandom(salt.reduce((seed, byte) => 256 * seed + byte, 0));
  return bytes.map((byte) => byte ^ (256 * random()));
}

function checkOf(text: string): string {
  return hashText(text).slice(0, CHECK_DIGITS);
}

/** The salt makes each link to one word different. */
export function packChallenge({ list, word, lives }: Challenge, random: Random): string {
  const salt = new Uint8Array(SALT_BYTES).map(() => 256 * random());
  const text = `${list} ${word} ${lives}`;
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
  const [list = '', word = '', lives] = text.split(' ');
  if (!whole.startsWith(checkOf(text)) || !isWord(word)) return undefined;
  return { list, word, lives: readRules({ lives: Number(lives) }).lives };
}
