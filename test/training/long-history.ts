import { pick, seededRandom } from '../../src/random';
import { EMPTY_BACKUP } from '../../src/storage/backup/backup';
import { shippedCourse } from '../shipped';
import { answerOn } from './learner';

/** A made-up backup: so many answers over so many days, with fewer mistakes as time goes on. */
export function longHistory(answers: number, days: number, lastDay: number) {
  const random = seededRandom(answers);
  const { cards } = shippedCourse();
  const practised = Array.from({ length: days }, (_, back) => lastDay - days + 1 + back).filter(
    (day) => day === lastDay || random() < 0.85,
  );
  const hex = () =>
    Math.floor(random() * 2 ** 32)
      .toString(16)
      .padStart(8, '0');
  const log = Array.from({ length: answers }, (_, index) => {
    const day = practised[Math.floor((index * practised.length) / answers)];
    const rating = random() < 0.3 * (1 - index / answers) ** 3 + 0.04 ? 'again' : 'good';
    const game = index % 40 === 39 ? ({ mode: 'play', card: 'game:honest' } as const) : {};
    const rest = {
      id: hex() + hex() + hex() + hex(),
      guesses: [pick([...'mnpw'], random)],
      ...game,
    };
    return {
      ...answerOn(day, cards[index % cards.length].id, rating, rest),
      order: day * 86_400_000 + index,
    };
  });
  return { ...EMPTY_BACKUP, log };
}
