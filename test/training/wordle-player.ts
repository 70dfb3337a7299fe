import { range } from '../../src/collections';
import { seededRandom } from '../../src/random';
import { lossTrendOf } from '../../src/training/history/loss-trend';

/** Eight weeks of a game a day, each losing an exponentially distributed number of guesses. */
function eightWeeks(meanOn: (day: number) => number, seed: number) {
  const random = seededRandom(seed);
  return range(56).map((day) => ({ day, loss: -Math.log(1 - random()) * meanOn(day) }));
}

/** Over the ends of weeks two to eight. */
export function shareToldWhenSteady(players: number) {
  const changes = range(players).flatMap((seed) => {
    const games = eightWeeks(() => 0.6, seed);
    return range(7).map((week) => lossTrendOf(games, 7 * week + 13).change);
  });
  return changes.filter((change) => change !== 'same').length / changes.length;
}

/** At the end of the eighth week, with the gain after the fourth. */
export function shareToldOfGain(players: number) {
  return (
    range(players).filter(
      (seed) =>
        lossTrendOf(
          eightWeeks((day) => (day < 28 ? 0.8 : 0.4), seed),
          55,
        ).change === 'fewer',
    ).length / players
  );
}
