import { batch, signal } from '@preact/signals';
import type { Attempt, Card } from '../../course';
import { parentsFirst, troubledCards } from '../../training/schedule/plan';
import {
  cardIds,
  dayOfRound,
  makeRound,
  resume,
  stepsOfRound,
  type Round,
  type Step,
} from '../../training/schedule/round';
import { courseStates, hasBegun, type Study } from '../../training/schedule/study';
import { checkDay, randomId } from '../clock';
import { plan, study } from '../deck/study';
import { storedMerges } from '../store/stored';
import { isOutdated, savedRound, saveRound } from './saved-rounds';

/** One step on screen. It stays, with its feedback, after the saved round has moved past it. */
export interface Showing {
  id: string;
  round: Round;
  shownAt: number;
}

export type ShowingState =
  | { name: 'asking' }
  /** The slip stands, under this entry id, if the card closes before its verdict. */
  | { name: 'judging'; slip: Attempt; entry: string }
  | { name: 'saving'; written: Promise<void> }
  | { name: 'saved' }
  | { name: 'undoing' };

export const showing = signal<Showing | null>(null);
export const showingState = signal<ShowingState>({ name: 'asking' });

/** This tab's own answers in the round on screen: each showing, with the entries that it made. */
export const answered = signal<readonly { shown: Showing; entries: string[] }[]>([]);

export function resumable(mode: Round['mode']): Round | null {
  const round = study.value && savedRound(study.value.course.deck, mode);
  if (!round || isOutdated(round)) return null;
  return resume(round, { ...study.value!, today: dayOfRound(round, study.value!, Date.now()) });
}

export function show(round: Round): void {
  batch(() => {
    showing.value = { id: randomId(), round, shownAt: performance.now() };
    showingState.value = { name: 'asking' };
  });
}

function begin(round: Round): void {
  batch(() => {
    answered.value = [];
    void saveRound(round);
    show(round);
  });
}

function newRound(mode: Round['mode'], cards: readonly Card[], of: Study): Round {
  return { ...makeRound(randomId(), mode, cards, of), merges: storedMerges.value };
}

/** Each of these returns false if there is nothing to do. */
export function resumeRound(mode: Round['mode']): boolean {
  checkDay();
  const round = resumable(mode);
  if (round) begin(round);
  return round !== null;
}

/** With no cards, it is just the game. */
export function beginScheduled(cards: readonly Card[]): boolean {
  const round = newRound('scheduled', cards, study.value!);
  if (round.steps.length > 0) begin(round);
  return round.steps.length > 0;
}

/** What Start would bring: the rest of a round, the day's cards, or on a day with none just the game. */
export function stepsToStart(): Step[] {
  const [now, round] = [study.value, resumable('scheduled')];
  if (!now || round) return round?.steps.slice(round.at) ?? [];
  const cards = [...plan.value!.due, ...plan.value!.fresh];
  const hasPractised =
    savedRound(now.course.deck, 'scheduled')?.day === now.today ||
    courseStates(now).some(({ lastDay }) => lastDay === now.today);
  return cards.length === 0 && (hasPractised || !hasBegun(now))
    ? []
    : stepsOfRound('scheduled', cards, now);
}

export function startRound(): boolean {
  if (resumeRound('scheduled')) return true;
  return stepsToStart().length > 0 && beginScheduled([...plan.value!.due, ...plan.value!.fresh]);
}

/** What "Keep going" brings. Trouble spots come once a day, as a drill cannot mend them sooner. */
export function moreToDo(): { kind: 'new' | 'trouble' | 'game'; cards: Card[] } {
  const { ahead } = plan.value!;
  if (ahead.length > 0) return { kind: 'new', cards: ahead };
  const { course, today } = study.value!;
  const hasDrilled = savedRound(course.deck, 'practice')?.day === today && !resumable('practice');
  const cards = hasDrilled ? [] : troubledCards(study.value!);
  return { kind: cards.length > 0 ? 'trouble' : 'game', cards };
}

/** A drill that was left half-way goes on from there, when the same cards are asked for again. */
export function startPractice(cards: readonly Card[]): boolean {
  checkDay();
  if (!study.value) return false;
  const asked = parentsFirst(cards, study.value);
  if (asked.length === 0) return false;
  const left = resumable('practice');
  const before = new Set(cardIds(left?.steps ?? []));
  const same = before.size === asked.length && asked.every(({ id }) => before.has(id));
  begin(same ? left! : newRound('practice', asked, study.value));
  return true;
}
