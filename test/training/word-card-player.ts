import type { Attempt } from '../../src/course';
import type { HangmanCourse } from '../../src/games/hangman/course/course';
import {
  attemptsOfMove,
  isAnswered,
  meaningQuestion,
  startWordCard,
  stopNaming,
  typeLetter,
  type WordCardMove,
} from '../../src/games/hangman/course/word-card';
import type { WordList } from '../../src/games/hangman/rules/word-list';

/** Plays a word or meaning card key by key, naming the words it `has` and giving up on the rest. */
export function playWordCard(
  { prompt }: HangmanCourse['cards'][number],
  list: WordList,
  has: (word: string) => boolean,
  firstSight: boolean,
): Attempt[] {
  const question = prompt.kind === 'meaning' ? meaningQuestion(list, prompt.word) : prompt.node;
  const attempts: Attempt[] = [];
  let state = startWordCard(question, list, undefined);
  const play = (move: WordCardMove) => {
    attempts.push(...attemptsOfMove(state, move, question, list, firstSight));
    [state] = move;
  };
  const type = (word: string) =>
    [...word]
      .filter((_, place) => question.position.pattern[place] === '_')
      .forEach((letter) => play(typeLetter(state, letter, question, list)));
  question.words.filter((word) => has(word) && !state.found.includes(word)).forEach(type);
  if (!isAnswered(state, question)) play(stopNaming(state, question));
  return attempts;
}
