import { describe, expect, it } from 'vitest';
import { cardIn } from '../../../../src/course';
import {
  askForHint,
  attemptsOfMove,
  meaningQuestion,
  progressOf,
  restOfWord,
  startWordCard,
  stopNaming,
  typeLetter,
  wordsToKeep,
  type WordCardMove,
  type WordCardState,
} from '../../../../src/games/hangman/course/word-card';
import { shippedCourse } from '../../../shipped';
import { Learner } from '../../../training/learner';

const course = shippedCourse();
const FRESH = { found: [], typed: [], spoiled: false };

function endingOf(word: string) {
  return course.cards.find(
    ({ prompt }) => prompt.kind === 'words' && prompt.node.words.includes(word),
  )!.prompt.node;
}

function type(ending: string, letters: string, state: WordCardState = FRESH) {
  let move: WordCardMove = [state];
  for (const letter of letters) move = typeLetter(move[0], letter, endingOf(ending), course.list);
  return move;
}

it.each([
  ['classic', 92],
  ['optimal', 94],
  ['essentials', 57],
])('%s has %i word cards', (id, count) => {
  expect(shippedCourse(id).cards.filter(({ prompt }) => prompt.kind === 'words')).toHaveLength(
    count,
  );
});

it('takes the words in any order, and a repeat costs nothing', () => {
  expect(type('soko', 'tmtmsk')).toEqual([{ ...FRESH, found: ['tomo', 'soko'] }]);
});

it.each([
  ['soko', 'pkpk', 'poko', { flaw: 'unlisted' }],
  ['mun', 'jan', 'jan', { flaw: 'missed-letter', letter: 'a' }],
  ['kama', 'm', 'mama', { flaw: 'other-pattern', pattern: 'mama' }],
])('at the ending of %s, typing %s is told why', (ending, letters, word, flaw) => {
  expect(type(ending, letters)).toEqual([
    { ...FRESH, spoiled: true, eliminating: true, refused: { word, flaw } },
    { wrong: word },
  ]);
});

it('lets a word that is not in the list be retyped once, with no record', () => {
  const [typo, slip] = type('soko', 'pk');
  expect([typo.spoiled, slip]).toEqual([false, undefined]);
  expect(type('soko', 'sk', typo)).toEqual([{ ...FRESH, found: ['soko'] }]);
});

it('asks by its meaning for each word that no ending leaves open', () => {
  const asked = course.cards.filter(({ prompt }) => prompt.kind === 'meaning');
  expect(asked.map(({ answer }) => answer).sort()).toEqual(['lili', 'mama', 'pipi', 'wawa']);
});

it.each([
  ['kid', { refused: { word: 'kid' } }, undefined],
  ['cat', { spoiled: true }, { wrong: 'cat' }],
  ['tot', { found: ['tot'] }, undefined],
])('answers %s, given for the meaning of tot', (word, state, slip) => {
  const glosses = { tot: 'small child, child', kid: 'child; young goat', cat: 'pet' };
  const list = { name: '', words: ['cat', 'kid', 'tot'], glosses };
  let move: WordCardMove = [FRESH];
  for (const letter of word) move = typeLetter(move[0], letter, meaningQuestion(list, 'tot'), list);
  expect([move[0], move[1]]).toMatchObject([state, slip]);
});

it('forgives ali, which is a word though not of this set', () => {
  expect(type('ale', 'li')).toEqual([{ ...FRESH, refused: { word: 'ali' } }]);
});

it('aids one missing word, and counts it as forgotten once', () => {
  const ending = endingOf('soko');
  const [hinted, slip] = askForHint(type('soko', 'sk')[0], ending);
  expect([hinted.hinted, hinted.spoiled, slip]).toEqual(['tomo', true, { hinted: 'tomo' }]);
  expect(stopNaming(hinted, ending)).toEqual([{ ...hinted, leftOut: ['tomo'] }]);
  const [finished] = type('soko', 'tm', hinted);
  expect([finished.hinted, wordsToKeep(finished, ending)]).toEqual([undefined, ['soko']]);
});

it('takes a hint as help even when it shows that nothing is missing', () => {
  const question = { ...endingOf('soko'), hidesCount: true };
  const state = { ...FRESH, found: ['soko', 'tomo'] };
  const move = askForHint(state, question);

  expect(attemptsOfMove(state, move, question, course.list, false)).toMatchObject([
    { outcome: 'hinted', rating: 'again', target: null, named: ['soko', 'tomo'] },
  ]);
});

it.each([
  ['kij', undefined],
  ['kije', 'tesantakalu'],
  ['kiji', undefined],
])('after %s, one tap finishes the word with %s', (letters, rest) => {
  const [state] = type('kijetesantakalu', letters);
  expect(restOfWord(state, endingOf('kijetesantakalu'), course.list)?.join('')).toBe(rest);
});

describe('after a wrong word', () => {
  function knownAfter(id: string, ...showings: string[]) {
    const learner = new Learner(course);
    const { prompt } = cardIn(course, id);
    const question =
      prompt.kind === 'meaning' ? meaningQuestion(course.list, prompt.word) : prompt.node;
    let progress;
    for (const letters of showings) {
      let state = startWordCard(question, course.list, progress);
      for (const letter of letters) {
        const move = typeLetter(state, letter, question, course.list);
        for (const attempt of attemptsOfMove(state, move, question, course.list, true))
          learner.answer(id, attempt.rating, attempt);
        [state] = move;
        progress = progressOf(state, question);
      }
    }
    return learner.knownWords;
  }

  it.each([
    ['words:_o=jo,ko', ['jwtspnmlk'], ['jo']],
    ['words:_o=jo,ko', ['jwk'], ['jo', 'ko']],
    ['words:_o=jo,ko', ['jwt', 'k'], ['jo']],
    ['meaning:lili', ['samamamalili'], []],
    ['words:_i=li,mi,ni,pi', ['lkkmnp'], ['li', 'ni', 'pi']],
  ])('the next one at %s is not known: %j leaves %j', (id, showings, known) => {
    expect(knownAfter(id, ...showings)).toEqual(known);
  });
});

it.each([
  ['sktm', [{ outcome: 'right', named: ['soko', 'tomo'] }]],
  ['sk', [{ outcome: 'forgotten', target: 'tomo', named: ['soko'] }]],
  ['', [{ target: 'soko' }, { target: 'tomo' }]],
])('with its count hidden, a card says nothing after %j until that is all', (letters, attempts) => {
  const question = { ...endingOf('soko'), hidesCount: true };
  const [state] = type('soko', letters);
  expect(attemptsOfMove(FRESH, [state], question, course.list, false)).toEqual([]);
  expect(
    attemptsOfMove(state, stopNaming(state, question), question, course.list, false),
  ).toMatchObject(attempts);
});
