import { positionOf, resultOf, withGuess } from '../../src/games/hangman/play/game';
import { nextResort } from '../../src/games/hangman/rules/can-stand';
import { fittingWords, positionKey } from '../../src/games/hangman/rules/position';
import { lastResortOf } from '../../src/games/hangman/rules/word-list';
import { pick, type Random } from '../../src/random';
import { recallOn } from '../../src/training/schedule/cards/card-state';
import { Learner } from '../training/learner';

/** Letters by how many words have each, for a player to whom no word comes, nor both rows. */
const BY_FREQUENCY = [...'ainleoskpumtwj'];

/** The share of all words that this learner would win today, with what they happen to remember. */
export function shareWon(learner: Learner, knows: (word: string) => boolean, random: Random) {
  const { course, today } = learner.study;
  const recalls = ({ id }) =>
    learner.states.has(id) && random() < recallOn(today, learner.states.get(id));
  const remembered = course.cards.filter(recalls);
  const letters = new Map(
    remembered
      .filter(({ isPosition }) => isPosition)
      .map(({ prompt, answer }) => [positionKey(prompt.node.position), answer]),
  );
  const words = course.list.words.filter(
    (word) => knows(word) || remembered.some(({ asks }) => asks?.includes(word)),
  );
  const { order, shape } = lastResortOf(course);
  const hasRows = remembered.filter(({ id }) => course.lastResort.includes(id)).length === 2;

  const wins = (word: string) => {
    let game = { word, lives: 6, guesses: [] };
    while (!resultOf(game)) {
      const position = positionOf(game);
      const isOpen = (letter) => !game.guesses.includes(letter);
      const fitting = fittingWords(words, position);
      const own =
        fitting.length > 0
          ? pick([...pick(fitting, random)].filter(isOpen), random)
          : hasRows
            ? nextResort(order, position, shape)
            : BY_FREQUENCY.find(isOpen);
      game = withGuess(game, letters.get(positionKey(position)) ?? own);
    }
    return resultOf(game) === 'won';
  };
  return course.list.words.filter(wins).length / course.list.words.length;
}
