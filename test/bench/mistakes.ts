import { range } from '../../src/collections';
import { attemptOf } from '../../src/course';
import { guessedLetters } from '../../src/games/hangman/rules/position';
import { pick, type Random, seededRandom, shuffled } from '../../src/random';
import { habitsIn, mistakesIn } from '../../src/training/history/mistakes';
import { replay } from '../../src/training/history/replay';
import { trendOf } from '../../src/training/history/trend';
import { habitFinder } from '../../src/games/hangman/course/habits';
import { shippedCourse } from '../shipped';
import { FIRST_DAY, Learner } from '../training/learner';
import { playWordCard } from '../training/word-card-player';
import { shareToldOfGain, shareToldWhenSteady } from '../training/wordle-player';

/** Made-up learners, taken through the real scheduler. docs/benchmarks.md has the assumptions. */

const SEEDS = 200;
const RANDOM_SLIPS = 0.04;
const HABIT_SLIPS = 0.5;
const WORDS_KNOWN = 80;
const course = shippedCourse();
const { list, alphabet } = course;

/** The wrong letters that a habit would give on a card. */
function lettersOf(code: string, card, learner: Learner) {
  const { habitOf } = learner;
  const guessed = guessedLetters(card.prompt.node.position);
  return alphabet.filter(
    (guess) =>
      guess !== card.answer &&
      !guessed.has(guess) &&
      (code === 'any' ||
        habitOf({ card: card.id, guess, outcome: 'costly', day: FIRST_DAY + 7 }) === code),
  );
}

/** Undefined where the card gives no chance of that slip. */
function slipOn(code: string, card, learner: Learner, random: Random) {
  if (!card.asks) {
    const letters = lettersOf(code, card, learner);
    return letters.length > 0 ? attemptOf('costly', [pick(letters, random)]) : undefined;
  }
  if (!learner.states.has(card.id)) return undefined;
  const kind = code === 'any' ? pick(['forgetting', 'misfit'], random) : code;
  if (kind === 'forgetting')
    return { ...attemptOf('hinted', [], pick(card.asks, random)), named: [] };
  const others = list.words.filter((word) => !card.asks.includes(word));
  return kind === 'misfit'
    ? { ...attemptOf('wrong-word', [pick(others, random)]), named: [] }
    : undefined;
}

/** The habit that Progress names first on each day of the first week. */
function firstHabits(code: string, seed: number) {
  const random = seededRandom(seed);
  const known = shuffled(list.words, random).slice(0, WORDS_KNOWN);
  const learner = new Learner(course);
  learner.habitOf = habitFinder(course, (id) => learner.states.get(id)?.firstDay);
  const withoutSlip = (card) => {
    const firstSight = !learner.states.has(card.id);
    return card.asks
      ? playWordCard(card, list, (word) => !firstSight || known.includes(word), firstSight)
      : 'good';
  };
  return range(7).map(() => {
    learner.doDay(
      (card) =>
        (random() < HABIT_SLIPS && slipOn(code, card, learner, random)) ||
        (random() < RANDOM_SLIPS && slipOn('any', card, learner, random)) ||
        withoutSlip(card),
    );
    learner.wait();
    return habitsIn(mistakesIn(replay(learner.log).days), learner.habitOf)[0]?.code;
  });
}

/** After two weeks at these shares of misses, with 30 cards a day that were seen before. */
function changeTold(rates: [number, number], seed: number) {
  const random = seededRandom(seed);
  const learner = new Learner(course, { newPerDay: 999 });
  learner.doDay();
  for (let day = 0; day < 14; day++) {
    learner.wait();
    const cards = [...new Set([...learner.toDo, ...shuffled(course.cards, random)])].slice(0, 30);
    learner.doRound(cards, () => (random() < rates[Math.floor(day / 7)] ? 'again' : 'good'));
  }
  return trendOf(replay(learner.log).days, learner.study.today).change;
}

function share(holds: (seed: number) => boolean, seeds = SEEDS) {
  return (100 * range(seeds).filter(holds).length) / seeds;
}

export function* mistakes() {
  for (const code of [
    'cannot-stand',
    'dead-letter',
    'mix-up',
    'skipping',
    'forgetting',
    'misfit',
  ]) {
    const weeks = range(SEEDS).map((seed) => firstHabits(code, seed));
    const named = share((seed) => weeks[seed].includes(code));
    yield {
      name: `${code}: named first within a week`,
      result: `${named}%`,
      target: '90%',
      met: named >= 90,
    };
    yield {
      name: '  and first on the seventh day',
      result: `${share((seed) => weeks[seed][6] === code)}%`,
    };
  }
  for (const rate of [0.05, 0.2]) {
    const told = share((seed) => changeTold([rate, rate], seed) !== 'same', 500);
    yield {
      name: `steady at ${100 * rate}%: told of a change`,
      result: `${told}%`,
      target: '10%',
      met: told <= 10,
    };
  }
  const [steady, gaining] = [shareToldWhenSteady(2000), shareToldOfGain(2000)].map(
    (part) => 100 * part,
  );
  yield {
    name: 'Wordle, steady: told of a change',
    result: `${steady.toFixed(1)}%`,
    target: '10%',
    met: steady <= 10,
  };
  yield {
    name: 'Wordle, from 0.8 to 0.4: told',
    result: `${gaining.toFixed(1)}%`,
    target: '50%',
    met: gaining > 50,
  };
  const told = share((seed) => changeTold([0.2, 0.1], seed) === 'fewer', 500);
  yield {
    name: 'from 20% to 10%: told "Fewer mistakes"',
    result: `${told}%`,
    target: '75%',
    met: told >= 75,
  };
}
