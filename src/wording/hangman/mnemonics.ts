import type { WordList } from '../../games/hangman/rules/word-list';
import { glossOf } from '../../words/gloss';

/** Model-written. The words' first letters spell the chain. */
const MNEMONICS: Record<string, [words: string, meaning: string]> = {
  iua: ['ilo utala awen', 'a lasting weapon'],
  iuao: ['ijo utala anu olin', 'a thing of war or love'],
  aoi: ['akesi o, ijo!', 'hey frog, a thing!'],
  aoie: ['akesi o, ijo epiku!', 'hey frog, an epic thing!'],
  aoei: ['akesi o esun ike!', 'frog, shop badly!'],
  aeoi: ['akesi en oko ike', 'a frog and an evil eye'],
  aieo: ['akesi ike en oko', 'a bad frog and an eye'],
  sil: ['soweli ike lili', 'a bad little animal'],
  mwn: ['mama wawa nasa', 'a strong, silly parent'],
  mwkn: ['mama wawa, kala nasa', 'strong parent, silly fish'],
  kmptsljnw: ['kala mute pi telo suli li jaki nasa wawa', 'many sea fish are weirdly gross'],
  lksmtpjwn: [
    'lipu kule sin mute tan poki jan wawa ni',
    'new colour books from this athlete’s box',
  ],
  klptmsnjw: [
    'kala li pona tawa mama suli ni, jan wawa',
    'this big parent, an athlete, likes fish',
  ],
  kltpjsmnw: [
    'kala li tawa poka jan suli mute nasa wawa',
    'a fish swims by many very silly adults',
  ],
  aiuolm: ['akesi ike utala o lukin mute!', 'bad fighting frog, look hard!'],
};

/** For the chains that house rules bring: a word that can be pictured, for each letter. */
const PICTURES = 'akesi esun ilo oko uta jan kala lipu mun nena pipi soweli tomo waso'.split(' ');

export function mnemonicFor(chain: readonly string[], list: WordList): string {
  const key = chain.join('');
  const pictures = chain.map(
    (letter) => PICTURES.find((word) => word.startsWith(letter)) ?? letter,
  );
  const meanings = pictures.flatMap((word) => glossOf(list, word)?.split(',')[0] ?? []);
  const [words, meaning] = Object.hasOwn(MNEMONICS, key)
    ? MNEMONICS[key]!
    : [pictures.join(' '), meanings.join(', ')];
  return `${words} (${meaning})`;
}
