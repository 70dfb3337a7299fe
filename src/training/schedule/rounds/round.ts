import { sumBy } from '../../../collections';
import { type Card, cardIn, type Course, type Slip } from '../../../course';
import type { Day } from '../../days';
import type { Counts } from '../counts';
import { SHEET_SECONDS } from '../match/eve';
import { matchOf } from '../match/match-phase';
import { scheduledCards } from '../reviews';
import { secretsOf } from '../../secrets/secrets';
import { rescuesOf, type Study } from '../study';

export interface Step {
  /** A recap teaches a card again. `word` is the lesson of the word that is its id. */
  kind: 'lesson' | 'card' | 'recap' | 'word' | 'game';
  id: string;
  /** It joined the round half-way, so the progress bar leaves it out. */
  late?: true;
  /** Its card is asked as a letter on the sheet from memory. */
  sheet?: true;
}

/** One sitting of cards. It is plain data, so that it can be saved and resumed. */
export interface Round {
  id: string;
  deck: string;
  course: string;
  day: Day;
  mode: 'scheduled' | 'practice';
  steps: Step[];
  /** The index of the next step. */
  at: number;
  /** How far each half-answered card has got, by card id, in its own game's terms. */
  progress?: Record<string, unknown>;
  /** It was begun after the day's work was done, so leaving it leaves no work. */
  extra?: boolean;
  /** The counts when it began. */
  before?: Counts;
  /** The words of its cards that were not known then. */
  toLearn?: string[];
  /** Its cards that are asked before they are taught. */
  firstSights?: string[];
  /** The words of its cards that a hint or an explanation has shown. */
  glimpsed?: string[];
  /** Those that a lesson has. */
  taught?: string[];
  /** How its game went, unless that was skipped. */
  game?: GameEnd;
  /** What went wrong in it, by card id. */
  slips?: Record<string, Slip[]>;
  /** When it last moved on, in milliseconds. */
  activeAt?: number;
}

export interface GameEnd {
  word: string;
  won: boolean;
}

const GAME_SECONDS = 30;
const WORD_LESSON_SECONDS = 10;
const SITTING_MS = 2 * 60 * 60 * 1000;

/** Puts each lesson, once, before the first of its cards that needs teaching. */
export function stepsFor(cards: readonly Card[], { states, taught }: Study): Step[] {
  const shown = new Set(taught);
  return cards.flatMap(({ id, lesson, selfTaught }): Step[] => {
    const card: Step = { kind: 'card', id };
    if (states.has(id) || selfTaught || shown.has(lesson)) return [card];
    shown.add(lesson);
    return [{ kind: 'lesson', id: lesson }, card];
  });
}

/** A word that cost a game has its lesson before all else. */
function lessonsOfLostWords(cards: readonly string[], { states }: Study): Step[] {
  const words = new Set(cards.flatMap((id) => states.get(id)?.lostWord ?? []));
  return [...words].map((id) => ({ kind: 'word', id }));
}

/** The sheet from memory, as far as its cards have been asked, and were last asked `before` a day. */
export function sheetSteps({ course, states }: Study, before = Infinity): Step[] {
  return (course.sheet ?? []).flatMap((id) =>
    states.has(id) && states.get(id)!.lastDay < before ? { kind: 'card', id, sheet: true } : [],
  );
}

/** On a match's eve, the letters are asked as the sheet, and the rehearsal takes the game's place. */
export function stepsOfRound(mode: Round['mode'], cards: readonly Card[], study: Study): Step[] {
  const { isAtHand, isRehearsalDue, eve } = matchOf(study);
  const isDaily = mode === 'scheduled';
  const hasGame = isDaily && !isRehearsalDue && secretsOf(study, cards).length > 0;
  const plain = stepsFor(cards, study);
  const sheet = (isDaily && isAtHand ? sheetSteps(study, eve) : []).filter(({ id }) =>
    cardIds(plain).includes(id),
  );
  const steps = [...sheet, ...plain.filter(({ id }) => !cardIds(sheet).includes(id))];
  return [
    ...lessonsOfLostWords(cardIds(steps), study),
    ...steps,
    ...(hasGame ? [{ kind: 'game', id: '' } as const] : []),
  ];
}

/** Where words have lessons, those do the teaching. */
export function hasRecap(course: Course, card: string): boolean {
  return !(course.teachesWords && cardIn(course, card)?.asks);
}

export function cardIds(steps: readonly Step[]): string[] {
  return steps.flatMap(({ kind, id }) => (kind === 'card' ? id : []));
}

export function minutesFor(steps: readonly Step[], course: Course): number {
  const seconds = sumBy(steps, ({ kind, id, sheet }) => {
    if (sheet) return SHEET_SECONDS;
    if (kind === 'game') return GAME_SECONDS;
    if (kind === 'word') return WORD_LESSON_SECONDS;
    const found =
      kind === 'lesson' ? course.lessons.find((other) => other.id === id) : cardIn(course, id);
    return found?.seconds ?? 0;
  });
  return Math.max(1, Math.round(seconds / 60));
}

export function isSameSitting(activeAt: number | undefined, now: number): boolean {
  return activeAt !== undefined && Math.abs(now - activeAt) < SITTING_MS;
}

/**
 * The day that a round's answers belong to. One that is under way when the day turns keeps its own,
 * until it has lain for two hours, so that a retry is never taken for the new day's first try.
 */
export function dayOfRound(
  { day, activeAt }: Pick<Round, 'day' | 'activeAt'>,
  { today, states }: Study,
  now: number,
): Day {
  const goesOn = day === today - 1 && isSameSitting(activeAt, now);
  return goesOn && [...states.values()].every(({ lastDay }) => lastDay !== today) ? day : today;
}

/** Cards that were missed outside this round, as in a game, and that it has yet to ask for. */
function owedBeside(steps: readonly Step[], study: Study): Step[] {
  const coming = cardIds(steps);
  return scheduledCards(study).flatMap(({ id }): Step[] => {
    const state = study.states.get(id);
    const isOwed = state?.owed && state.lastDay === study.today && !coming.includes(id);
    return isOwed ? [{ kind: 'card', id, late: true }] : [];
  });
}

/** What is left of a saved round, less any card that has gone or was settled, and with any newly owed. */
export function resume(round: Round, study: Study): Round | null {
  const { course, states, today } = study;
  if (round.deck !== course.deck || round.course !== course.id || round.day !== today) return null;

  const known = [...course.cards, ...rescuesOf(study)];
  const lessonOf = new Map(known.map(({ id, lesson }) => [id, lesson]));
  const isOpen = (id: string): boolean => {
    const state = states.get(id);
    const settled = round.mode === 'scheduled' && state?.lastDay === today && !state.owed;
    return lessonOf.has(id) && !settled;
  };
  const ahead = round.steps.slice(round.at);
  const cards = ahead.filter(({ kind, id }) => kind === 'card' && isOpen(id));
  const lessons = new Set(cards.map(({ id }) => lessonOf.get(id)));
  const left = ahead.filter((step) => {
    if (step.kind === 'card') return cards.includes(step);
    if (step.kind === 'lesson') return lessons.has(step.id) && !study.taught.has(step.id);
    if (step.kind === 'recap') return lessonOf.has(step.id) && hasRecap(course, step.id);
    return step.kind === 'game' || known.some(({ asks }) => asks?.includes(step.id));
  });
  if (left.length === 0) return null;
  const owed = round.mode === 'scheduled' ? owedBeside(left, study) : [];
  const lost = lessonsOfLostWords(cardIds([...owed, ...left]), study).filter(
    ({ id }) => !round.steps.some((step) => step.kind === 'word' && step.id === id),
  );
  return { ...round, steps: [...round.steps.slice(0, round.at), ...lost, ...owed, ...left] };
}
