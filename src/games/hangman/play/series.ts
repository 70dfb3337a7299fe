import { range } from '../../../collections';
import { pick, shuffled, type Random } from '../../../random';
import type { HangmanCourse } from '../course/course';
import { byOpening, isAllBlank, lengthOf } from '../rules/position';
import { pickable } from '../rules/word-list';
import { WORDS_ONLY } from '../strategies/strategy';
import { resultOf } from './game';
import type { HangmanGame, OpponentId } from './opponent';

export const FINAL_GAMES = 10;
const [SHORTEST, LONGEST] = [2, 6];

export const REHEARSAL_GAMES = 5;

/** Games in a row with no hints: today's one, the rehearsal or the final. */
export interface Series {
  games: HangmanGame[];
  /** The index of the game on screen. */
  at: number;
  /** The id of the round that today's game ends. */
  round?: string;
}

type Start = Pick<HangmanGame, 'word' | 'chosen' | 'patient'>;

function seriesOf(
  id: string,
  opponent: OpponentId,
  lives: number,
  starts: readonly Start[],
): Series {
  return {
    games: starts.map((start, index) => ({
      ...start,
      id: `${id}-${index}`,
      opponent,
      lives,
      guesses: [],
    })),
    at: 0,
  };
}

/** A patient cheater ends on its word unless the guesser slips, so the same few words do not keep coming. */
function startOn(word: string, cheats: boolean, clue = false): Start {
  return { word, chosen: { picks: 'any', cheats, clue }, patient: cheats };
}

export function dealDaily(
  { id: course, lives }: HangmanCourse,
  word: string,
  cheats: boolean,
  id: string,
): Series {
  return seriesOf(id, 'daily', lives, [startOn(word, cheats, course === WORDS_ONLY)]);
}

/** Words whose lengths are spread as the list's are. Of each length, key words and `shaky` ones come first. */
function wordsToRehearse(
  { list, keyWords = [] }: HangmanCourse,
  shaky: readonly string[],
  random: Random,
): string[] {
  const rankOf = (word: string): number =>
    2 * Number(keyWords.includes(word)) + Number(shaky.includes(word));
  const queues = byOpening(pickable(list, list.words)).map(({ words }) =>
    shuffled(words, random).sort((a, b) => rankOf(b) - rankOf(a)),
  );
  const queueOfEachWord = queues.flatMap((queue) => queue.map(() => queue));
  const offset = random();
  const words = range(REHEARSAL_GAMES).map((game) => {
    const place = Math.floor(((game + offset) / REHEARSAL_GAMES) * queueOfEachWord.length);
    const queue = queueOfEachWord[place]!;
    queue.push(queue.shift()!);
    return queue.at(-1)!;
  });
  return shuffled(words, random);
}

/** Where the course beats a cheater, one plays the second game and the last. */
export function dealRehearsal(
  course: HangmanCourse,
  shaky: readonly string[],
  id: string,
  random: Random,
): Series {
  const { lives, alwaysWins = false } = course;
  const starts = wordsToRehearse(course, shaky, random).map((word, index) =>
    startOn(word, alwaysWins && index % 3 === 1, course.id === WORDS_ONLY),
  );
  return seriesOf(id, 'rehearsal', lives, starts);
}

/**
 * One game of each length against the cruellest replies. In the rest the cheater steers for a weak
 * word, since the cruellest replies alone would lead down the same few branches every time.
 */
export function dealFinal(
  { list, lives }: HangmanCourse,
  weak: readonly string[],
  id: string,
  random: Random,
): Series {
  const openings = byOpening(pickable(list, list.words));
  const usual = openings.filter(
    ({ position }) =>
      isAllBlank(position) && lengthOf(position) >= SHORTEST && lengthOf(position) <= LONGEST,
  );
  const groups = (usual.length > 0 ? usual : openings.slice(0, FINAL_GAMES)).map(
    ({ words }) => words,
  );
  const pool = new Set(groups.flat());
  const aims = [
    ...new Set([
      ...shuffled(
        weak.filter((word) => pool.has(word)),
        random,
      ),
      ...shuffled([...pool], random),
    ]),
  ];
  const starts = range(FINAL_GAMES).map((index) => {
    const group = groups[index];
    return group
      ? { word: pick(group, random) }
      : { word: aims[(index - groups.length) % aims.length]!, patient: true };
  });
  return seriesOf(id, 'final', lives, shuffled(starts, random));
}

export function countWins({ games }: Series): number {
  return games.filter((game) => resultOf(game) === 'won').length;
}

/** The final ends at the first game that is lost. */
export function resultOfFinal({ games }: Series): 'passed' | 'failed' | null {
  const results = games.map(resultOf);
  if (results.includes('lost')) return 'failed';
  return results.every((result) => result === 'won') ? 'passed' : null;
}

export function withGame(series: Series, game: HangmanGame): Series {
  return { ...series, games: series.games.map((other) => (other.id === game.id ? game : other)) };
}
