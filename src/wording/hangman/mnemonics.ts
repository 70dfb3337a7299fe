import type { HangmanCourse } from '../../games/hangman/course/course';
import { glossOf } from '../../words/gloss';

/** Model-written. The words' first letters spell the chain. */
const MNEMONICS: Record<string, [words: string, meaning: string]> = {
  iua: ['ilo utala awen', 'a lasting weapon'],
  iuao: ['ijo utala anu olin', 'a thing of war or love'],
  aoi: ['akesi o ike!', 'frog, be bad!'],
  aoie: ['akesi o, ijo epiku!', 'hey frog, an epic thing!'],
  aoei: ['ale o esun ike', 'let everyone trade badly'],
  aeoi: ['alasa e oko ike', 'to hunt the evil eye'],
  aieo: ['anpa ike e ona', 'to beat them badly'],
  auieo: ['awen utala, ijo epiku o!', 'the battle lasts, you epic thing!'],
  oiaeu: ['o ilo ala e uta!', 'do not make a tool of your mouth!'],
  ioeua: ['ilo o esun utala ala', 'a machine should not trade in war'],
  sil: ['soweli ike lili', 'a bad little animal'],
  mwn: ['mun walo nasa', 'a strange white moon'],
  mwkn: ['mama wawa, kala nasa', 'strong parent, silly fish'],
  kmptsljnw: ['kala mute pi telo suli li jaki nasa wawa', 'many sea fish are weirdly gross'],
  lksmtpjwn: [
    'lipu kule sin mute tan poki jan wawa ni',
    'new colour books from this athlete’s box',
  ],
  klptmsnjw: [
    'kili li pona tawa mama suli ni, jan wawa',
    'this big parent, an athlete, likes fruit',
  ],
  kltpjsmnw: [
    'kulupu li tawa poka jan suli mute nasa wawa',
    'a group walks by many very silly adults',
  ],
  aiuolm: ['akesi ike utala o lukin mute!', 'bad fighting frog, look hard!'],
};

/** For No words, whose learner speaks no toki pona. Model-written too. */
const ENGLISH: Record<string, string> = {
  aieou: 'ants in every old umbrella',
  lmpkswtjn: 'little mice paint kites, so we take jam now',
  uoni: 'use only new ink',
  jaklus: 'just ask koalas: leaves, unless sleeping',
  aiktse: 'all iguanas keep their spare eggs',
  neuo: 'never eat unripe olives',
  moji: 'my otter juggles icicles',
  ktn: 'kittens take naps',
  jinu: 'jellyfish invent new underwear',
};

/** For the chains that house rules bring: a word that can be pictured, for each letter. */
const PICTURES = {
  tokiPona: 'akesi esun ilo oko uta jan kala lipu mun nena pipi soweli tomo waso'.split(' '),
  english: 'ant egg igloo owl umbrella jam kite lion moon nose pig snake tree whale'.split(' '),
};

export function mnemonicFor(
  chain: readonly string[],
  { list, teachesWords }: HangmanCourse,
): string {
  const key = chain.join('');
  const pictures = chain.map(
    (letter) =>
      PICTURES[teachesWords ? 'tokiPona' : 'english'].find((word) => word.startsWith(letter)) ??
      letter,
  );
  if (!teachesWords) return ENGLISH[key] ?? pictures.join(', ');

  const meanings = pictures.flatMap((word) => glossOf(list, word)?.split(',')[0] ?? []);
  const [words, meaning] = MNEMONICS[key] ?? [pictures.join(' '), meanings.join(', ')];
  return `${words} (${meaning})`;
}
