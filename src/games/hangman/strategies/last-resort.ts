import { groupBy, maxBy, memoized, range } from '../../../collections';
import { seededRandom, shuffled } from '../../../random';
import { isVowel, lettersOf } from '../../../words/spelling/letters';
import { nextResort } from '../rules/can-stand';
import { BLANK, guessedLetters, positionKey } from '../rules/position';
import type { Shape } from '../rules/shape';
import { flawOfShape } from '../rules/shape-flaw';
import type { LastResort } from '../rules/word-list';
import type { Strategy } from './strategy';
import { StuckGames, taughtPart } from './stuck-games';

const RESTARTS = 24;
const DRILLS = 3;
/** Without words, every game turns on skipping the right letters. */
const DRILLS_WITHOUT_WORDS = 6;

/** Every way to move one letter to another place in its row. */
export function rowsNear(row: string): string[] {
  return lettersOf(row).flatMap((letter) => {
    const rest = row.replace(letter, '');
    return range(row.length).map((place) => rest.slice(0, place) + letter + rest.slice(place));
  });
}

function climb(rows: string[], scoreOf: (rows: string[]) => number): string[] {
  const [vowels = '', consonants = ''] = rows;
  const near = [
    ...rowsNear(vowels).map((row) => [row, consonants]),
    ...rowsNear(consonants).map((row) => [vowels, row]),
  ];
  const best = maxBy([rows, ...near], scoreOf)!;
  return best === rows ? rows : climb(best, scoreOf);
}

/** The best rows that a seeded local search finds. They are not proven best. */
export function findLastResort(
  words: readonly string[],
  strategy: Strategy,
  shape: Shape,
): LastResort {
  const games = new StuckGames(words, strategy, shape);
  const chanceOf = memoized((order) => games.winChance(order));
  const scoreOf = (rows: string[]): number => chanceOf(rows.join(''));
  const random = seededRandom(1);
  const climbs = range(RESTARTS).map(() =>
    climb(
      [shape.vowels, shape.consonants].map((row) => shuffled(lettersOf(row), random).join('')),
      scoreOf,
    ),
  );
  const [vowels = '', consonants = ''] = maxBy(climbs, scoreOf)!;
  return taughtWith({ vowels, consonants }, words, strategy, shape);
}

/** The rows, with the example and the drills that teach them. */
export function taughtWith(
  { vowels, consonants }: Pick<LastResort, 'vowels' | 'consonants'>,
  words: readonly string[],
  strategy: Strategy,
  shape: Shape,
): LastResort {
  const order = vowels + consonants;
  const isWordless = strategy.id === 'no-words';
  const games = new StuckGames(isWordless ? [] : words, taughtPart(strategy), shape, words);

  // The likeliest games that the rows win, and in which the shape changes the next letter.
  const telling = [...games.starts]
    .sort((a, b) => b[1] - a[1])
    .flatMap(([game]) => (isWordless ? games.along(game, order) : game))
    .filter(
      ({ word, position, open }) =>
        word.length > 3 &&
        open !== 0 &&
        nextResort(order, position) !== nextResort(order, position, shape),
    )
    .filter((game) => games.playOut(game, lettersOf(order)).isWon);
  const example = telling.find(
    ({ word, position }) =>
      word.length === 4 &&
      position.pattern.startsWith(BLANK) &&
      position.pattern.split(BLANK).length > 2,
  )!;
  const byAnswer = groupBy(
    telling.filter((game) => game !== example),
    ({ position }) => {
      const letter = nextResort(order, position, shape)!;
      if (!isWordless) return letter;
      // One drill for each reason to skip, as it shows in the last letter that is skipped.
      const guessed = guessedLetters(position);
      const skipped = lettersOf(order.slice(0, order.indexOf(letter))).findLast(
        (each) => !guessed.has(each),
      )!;
      return `${isVowel(skipped)} ${flawOfShape(shape, position, skipped)!.flaw}`;
    },
  );
  return {
    vowels,
    consonants,
    drills: [...byAnswer.values()]
      .slice(0, isWordless ? DRILLS_WITHOUT_WORDS : DRILLS)
      .map(
        ([game]) => `${positionKey(game!.position)}=${nextResort(order, game!.position, shape)}`,
      ),
    example: [example.word, [...guessedLetters(example.position)].join('')],
  };
}
