import type { HangmanCourse } from '../../games/hangman/course/course';
import { gameAsRead } from '../../games/hangman/play/as-read';
import { resultOf } from '../../games/hangman/play/game';
import type { HangmanGame } from '../../games/hangman/play/opponent';
import {
  dealDaily,
  dealFinal,
  dealRehearsal,
  resultOfFinal,
  withGame,
  type Series,
} from '../../games/hangman/play/series';
import { formatDay, parseDay } from '../../training/days';
import { dayOfRound } from '../../training/schedule/rounds/round';
import { chooseSecret, isCheatersDay } from '../../training/secrets/daily-game';
import { shakyWords, weakWords } from '../../training/secrets/weak-words';
import { randomId, today } from '../clock';
import { milestoneWrites } from '../deck/graduation';
import { studyOf } from '../deck/study';
import { loadGames } from '../games/kept';
import { savedRound } from '../round/saved-rounds';
import { openSlot, type GameSlot } from '../store/game-slot';
import { entryOf } from './games';

export function openSeries(
  course: HangmanCourse,
  name: 'daily' | 'rehearsal' | 'final',
): Promise<GameSlot<Series>> {
  return openSlot<Series>(course, name, {
    upgrade: (series) => ({ ...series, games: series.games.map(gameAsRead) }),
    isPlayable: ({ games }) => games.every(({ word }) => course.list.words.includes(word)),
    isOver: (series) =>
      name === 'final' ? resultOfFinal(series) !== null : series.games.every(resultOf),
    hasBegun: ({ games }) => games[0]!.guesses.length > 0,
    isRehearsal: () => name === 'rehearsal',
  });
}

export function moveInSeries(
  course: HangmanCourse,
  slot: GameSlot<Series>,
  game: HangmanGame,
): void {
  const after = withGame(slot.game.value!, game);
  if (!resultOf(game)) return slot.move(after);

  const round = savedRound(course.deck, 'scheduled');
  const isInRound = round && round.id === after.round;
  const day = isInRound && formatDay(dayOfRound(round, studyOf(course), Date.now()));
  const hasPassed = game.opponent === 'final' && resultOfFinal(after) === 'passed';
  slot.finish(
    after,
    { ...entryOf(course, game), ...(day && { day }) },
    ...(hasPassed ? milestoneWrites('final', course.deck) : []),
  );
}

export function beginFinal(course: HangmanCourse, slot: GameSlot<Series>): void {
  slot.begin(dealFinal(course, weakWords(studyOf(course)), randomId(), Math.random));
}

export function beginRehearsal(course: HangmanCourse, slot: GameSlot<Series>): void {
  slot.begin(dealRehearsal(course, shakyWords(studyOf(course)), randomId(), Math.random));
}

/** One that is half-played goes on, and one that ended today still has its result to show. */
export function enterRehearsal(course: HangmanCourse, slot: GameSlot<Series>): void {
  const endedToday = slot.game.value && studyOf(course).rehearsedOn === today.value;
  if (!slot.isRehearsing() && !endedToday) beginRehearsal(course, slot);
}

/** The game that ends this round. One that an earlier round left half-played goes on. */
export async function openDailyGame(
  course: HangmanCourse,
  round: string,
): Promise<GameSlot<Series>> {
  const [slot, past] = await Promise.all([openSeries(course, 'daily'), loadGames(course.deck)]);
  if (slot.game.value?.round === round) return slot;
  if (slot.isHalfPlayed()) {
    slot.move({ ...slot.game.value!, round });
    return slot;
  }
  const study = studyOf(course);
  const lastPlayed = new Map(
    past.reverse().map(({ target, day }) => [target ?? '', parseDay(day)]),
  );
  const word = chooseSecret(study, lastPlayed, Math.random);
  slot.begin(word ? { ...dealDaily(course, word, isCheatersDay(study), randomId()), round } : null);
  return slot;
}
