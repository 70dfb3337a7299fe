import { seededRandom, shuffled } from '../../src/random';
import { recallOn } from '../../src/training/schedule/cards/card-state';
import { SHEET_SECONDS } from '../../src/training/schedule/match/eve';
import { shippedCourse } from '../shipped';
import { shareWon } from './games-won';
import { Learner } from './learner';
import { playWordCard } from './word-card-player';

const SECONDS = { word: 5, feedback: 10, wordLesson: 10, game: 30 };

const WORDS_KNOWN = 80;

/** The chances of being right on a letter just taught, and on a card that returns in the same round. */
const FORGETFUL = { taught: 0.85, returning: 0.95 };

/** Without a seed, the learner is fluent and never slips. */
export function simulated(id: string, seed?: number, wordsKnown = WORDS_KNOWN, settings = {}) {
  const course = shippedCourse(id);
  const learner = new Learner(course, settings);
  const random = seededRandom(seed ?? 0);
  const known = new Set(shuffled(course.list.words, random).slice(0, wordsKnown));
  let seconds = 0;

  const chanceOf = ({ id, selfTaught, asks }, firstToday: boolean) => {
    if (seed === undefined || asks?.every((word) => known.has(word))) return 1;
    const state = learner.states.get(id);
    if (!state) return selfTaught ? 0 : FORGETFUL.taught;
    return firstToday ? recallOn(learner.study.today, state) : FORGETFUL.returning;
  };
  const respond = (card, firstToday: boolean, { sheet }) => {
    const right = random() < chanceOf(card, firstToday);
    // A word card that returns in its round asks only for the words that were missed.
    const unknown = card.asks?.filter((word) => !known.has(word)).length ?? 0;
    seconds +=
      (sheet
        ? SHEET_SECONDS
        : firstToday || !card.selfTaught
          ? card.seconds
          : SECONDS.word * unknown) +
      // At first sight a word's lesson takes the place of feedback.
      (right || (card.asks && !learner.states.has(card.id)) ? 0 : SECONDS.feedback);
    if (!card.asks) return right ? 'good' : 'again';
    return playWordCard(
      card,
      course.list,
      (word) => right || known.has(word),
      !learner.states.has(card.id),
    );
  };
  const spend = (steps) => {
    for (const { kind, id } of steps) {
      if (kind === 'lesson') seconds += course.lessons.find((lesson) => lesson.id === id)!.seconds;
      if (kind === 'game') seconds += SECONDS.game;
      if (kind === 'word') seconds += SECONDS.wordLesson;
      if (kind === 'recap') seconds += SECONDS.feedback;
    }
  };
  return {
    learner,
    minutes: () => seconds / 60,
    shareWon: (luck = random) =>
      shareWon(learner, (word) => seed === undefined || known.has(word), luck),
    doDay: () => spend(learner.doDay(respond)),
  };
}
