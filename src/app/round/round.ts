import { batch, signal } from '@preact/signals';
import type { Attempt, Card } from '../../course';
import type { Write } from '../../storage/writes';
import { localDay } from '../../training/days';
import { makeRound } from '../../training/schedule/rounds/make-round';
import { parentsFirst } from '../../training/schedule/plan';
import {
  cardIds,
  isSameSitting,
  sheetSteps,
  type Round,
} from '../../training/schedule/rounds/round';
import { checkDay, randomId } from '../clock';
import { plan, study } from '../deck/study';
import { localWrite, reloaded } from '../store/local';
import { save } from '../store/outbox';
import { keyOfRound, savedRound } from './saved-rounds';
import { moreToDo, restOfSheet, resumable, stepsToStart } from './to-do';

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

export function show(round: Round): void {
  batch(() => {
    showing.value = { id: randomId(), round, shownAt: performance.now() };
    showingState.value = { name: 'asking' };
  });
}

function begin(round: Round): void {
  batch(() => {
    answered.value = [];
    void save(roundWrite(round));
    show(round);
  });
}

/** Keeps the round on screen with the saved one, which another tab may move on, and a Reset or a merge end. */
reloaded.subscribe((change) => {
  const round = showing.value?.round;
  if (!round || change?.key !== keyOfRound(round)) return;
  const [before, now] = [change.before as Round | undefined, savedRound(round.deck, round.mode)];
  if (now?.id === before?.id && now?.at === before?.at) return;

  batch(() => {
    answered.value = [];
    if (now?.course === round.course) show(now);
    else showing.value = null;
  });
});

/** Each of these returns false if there is nothing to do. */
export function resumeRound(mode: Round['mode']): boolean {
  checkDay();
  const round = resumable(mode);
  if (round) begin(round);
  return round !== null;
}

/** With no cards, it is just the game. */
function beginScheduled(cards: readonly Card[], extra?: true): boolean {
  const round = { ...makeRound(randomId(), 'scheduled', cards, study.value!), extra };
  if (round.steps.length > 0) begin(round);
  return round.steps.length > 0;
}

export function startRound(): boolean {
  if (resumeRound('scheduled')) return true;
  return stepsToStart().length > 0 && beginScheduled([...plan.value!.due, ...plan.value!.fresh]);
}

/** For anything but trouble spots and the sheet, which are drills. */
export function keepGoing(): boolean {
  if (resumable('scheduled')?.at) return resumeRound('scheduled');
  return beginScheduled(moreToDo().cards, true);
}

/** A drill that was left half-way goes on from there, when the same cards are asked for again. */
export function startPractice(cards: readonly Card[]): boolean {
  checkDay();
  if (!study.value) return false;
  const asked = parentsFirst(cards, study.value);
  if (asked.length === 0) return false;
  const left = resumable('practice');
  const before = new Set(cardIds(left?.steps ?? []));
  const same =
    !restOfSheet() && before.size === asked.length && asked.every(({ id }) => before.has(id));
  begin(same ? left! : makeRound(randomId(), 'practice', asked, study.value));
  return true;
}

export function startSheet(): boolean {
  checkDay();
  if (restOfSheet()) return resumeRound('practice');
  const steps = sheetSteps(study.value!);
  if (steps.length > 0) begin(makeRound(randomId(), 'practice', [], study.value!, steps));
  return steps.length > 0;
}

/** Makes this the latest round. One of an earlier day that has lain too long stays that way. */
export function roundWrite(round: Round): Write {
  const activeAt = savedRound(round.deck, round.mode)?.activeAt;
  const lapsed = round.day !== localDay(Date.now()) && !isSameSitting(activeAt, Date.now());
  return localWrite(keyOfRound(round), { ...round, activeAt: lapsed ? undefined : Date.now() });
}
