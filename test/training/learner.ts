import { attemptOf, type Attempt, type Card, type Course, type Rating } from '../../src/course';
import { formatDay, parseDay } from '../../src/training/days';
import type { Answer } from '../../src/training/log';
import type { CardState } from '../../src/training/schedule/cards/card-state';
import { countsOf, wordStandings, wordStatesOf } from '../../src/training/schedule/counts';
import { makeRound } from '../../src/training/schedule/rounds/make-round';
import { nextState } from '../../src/training/schedule/cards/next-state';
import { planDay } from '../../src/training/schedule/plan';
import type { Round, Step } from '../../src/training/schedule/rounds/round';
import { afterAttempt, afterStep, isLastTry } from '../../src/training/schedule/rounds/round-moves';
import { lessShownWords } from '../../src/training/schedule/rounds/shown-words';
import { DEFAULT_PREFERENCES, type Study } from '../../src/training/schedule/study';

export const FIRST_DAY = parseDay('2027-03-01');

export function answerOn(
  day: number,
  card: string,
  rating: Rating,
  rest: Partial<Answer> = {},
): Answer {
  return {
    id: `${day} ${card}`,
    kind: 'answer',
    time: day * 86_400_000,
    day: formatDay(day),
    deck: 'hangman/toki-pona',
    card,
    course: 'classic',
    round: 'round',
    mode: 'scheduled',
    rating,
    outcome: rating === 'good' ? 'right' : 'costly',
    guesses: ['a'],
    target: null,
    duration: 1000,
    ...rest,
  };
}

type Respond = (card: Card, firstToday: boolean, step: Step) => Rating | Attempt | Attempt[];

export const alwaysRight: Respond = () => 'good';
export const fluent: Respond = ({ selfTaught, asks }) => ({
  ...attemptOf(selfTaught ? 'known' : 'right', []),
  named: asks,
});
export const missesFirstTry: Respond = (_, firstToday) => (firstToday ? 'again' : 'good');

/** Takes a course through the real scheduler, with no storage and no screen. */
export class Learner {
  readonly states = new Map<string, CardState>();
  readonly taught = new Set<string>();
  readonly log: Answer[] = [];
  /** Sees the round before each of its steps. */
  onStep?: (round: Round) => void;
  private settings: Omit<Study, 'words'>;

  constructor(course: Course, settings: Partial<Study> = {}) {
    this.settings = {
      ...DEFAULT_PREFERENCES,
      course,
      states: this.states,
      taught: this.taught,
      today: FIRST_DAY,
      ...settings,
    };
  }

  get study(): Study {
    return { ...this.settings, words: wordStatesOf(this.settings.states) };
  }

  get toDo() {
    const { due, fresh } = planDay(this.study);
    return [...due, ...fresh];
  }

  /** The known positions, and the known words. */
  get counts() {
    const { positions, words } = countsOf(this.study);
    return [positions.known, words.known];
  }

  get knownWords() {
    return [...wordStandings(this.study)].flatMap(([word, standing]) =>
      standing === 'known' ? word : [],
    );
  }

  /** A plain right answer names every word that its card asks for. */
  answer(card: string, rating: Rating, rest: Partial<Answer> = {}) {
    const { course, today } = this.settings;
    const { asks } = course.cards.find(({ id }) => id === card) ?? {};
    const words = asks && (rating === 'good' ? { named: asks } : { named: [], target: asks[0] });
    const answer = answerOn(today, card, rating, {
      id: String(this.log.length),
      ...words,
      ...rest,
    });
    this.log.push(answer);
    const state = nextState(this.states.get(card), answer);
    if (state) this.states.set(card, state);
  }

  /** Plays one round of these cards, and returns every step that was shown. */
  doRound(cards: readonly Card[], respond: Respond = alwaysRight): Step[] {
    let round = makeRound('round', 'scheduled', cards, this.study);
    for (let step = round.steps[0]; step; step = round.steps[round.at]) {
      if (step.kind === 'lesson') this.taught.add(step.id);
      this.onStep?.(round);
      if (step.kind !== 'card') {
        round = afterStep(round);
        continue;
      }
      const card = cards.find(({ id }) => id === step.id)!;
      const reply = respond(card, this.states.get(card.id)?.lastDay !== this.settings.today, step);
      const attempts = typeof reply === 'string' ? [{ rating: reply }] : [reply].flat();
      const asked = round;
      for (const given of attempts) {
        const attempt = lessShownWords({ guesses: ['a'], ...given }, round, this.study);
        const { rating, ...rest } = attempt;
        const shelved = rating === 'again' && isLastTry(asked);
        round = afterAttempt(round, asked, attempt, this.study);
        this.answer(card.id, rating, { ...rest, ...(shelved && { shelved }) });
      }
    }
    return round.steps;
  }

  /** Plays rounds until the day is done. */
  doDay(respond: Respond = alwaysRight): Step[] {
    const shown: Step[] = [];
    while (this.toDo.length > 0) shown.push(...this.doRound(this.toDo, respond));
    return shown;
  }

  wait(days = 1) {
    this.settings.today += days;
  }
}
