import { batch, computed, signal } from '@preact/signals';
import type { Attempt, Card } from '../course';
import { writeLocal } from '../storage/local';
import { parentsFirst } from '../training/plan';
import { afterAnswer, afterLesson, makeRound, resume } from '../training/round';
import type { Round } from '../training/round';
import { activeCards } from '../training/study';
import { checkDay, randomId, stamp } from './clock';
import { plan, roundKey, savedRound, study } from './deck';
import { askForPersistence } from './device';
import { save } from './outbox';

/** Longer than this, and the phone was put down. */
const MAX_DURATION_MS = 120_000;

/** One step on screen. It stays, with its feedback, after the saved round has moved past it. */
export interface Showing {
  id: string;
  round: Round;
  shownAt: number;
  /** Set by the answer, and resolved once that is saved. */
  saving?: Promise<void>;
}

export const showing = signal<Showing | null>(null);

/** This tab's own answers in the round on screen, each with the round as it was before. */
const undoable = signal<readonly { entry: string; before: Round }[]>([]);
const undoing = signal(false);
export const canUndo = computed(() => undoable.value.length > 0 && !undoing.value);

export const resumable = computed(
  () => savedRound.value && study.value && resume(savedRound.value, study.value),
);

function show(round: Round): void {
  savedRound.value = round;
  showing.value = { id: randomId(), round, shownAt: performance.now() };
}

function begin(round: Round): void {
  batch(() => {
    undoable.value = [];
    show(round);
  });
  void writeLocal(roundKey(round.deck), round);
}

/** Resumes today's round, or starts one. Returns false if there is nothing to do. */
export function startRound(): boolean {
  checkDay();
  if (!study.value || !plan.value) return false;
  const cards = [...plan.value.due, ...plan.value.fresh];
  if (!resumable.value && cards.length === 0) return false;
  begin(resumable.value ?? makeRound(randomId(), 'scheduled', cards, study.value));
  return true;
}

export function startPractice(cards: readonly Card[]): boolean {
  if (!study.value) return false;
  const active = new Set(activeCards(study.value));
  const asked = parentsFirst(
    cards.filter((card) => active.has(card)),
    study.value,
  );
  if (asked.length > 0) begin(makeRound(randomId(), 'practice', asked, study.value));
  return asked.length > 0;
}

/** Records the showing's one answer. Any later call for the same showing does nothing. */
export function answer(shown: Showing, attempt: Attempt): void {
  if (shown !== showing.value || shown.saving) return;
  const { round, shownAt } = shown;
  const next = afterAnswer(round, attempt.rating);
  const draft = {
    ...stamp(),
    kind: 'answer' as const,
    deck: round.deck,
    card: round.steps[round.at]!.id,
    course: round.course,
    round: round.id,
    mode: round.mode,
    ...attempt,
    duration: Math.round(Math.min(MAX_DURATION_MS, performance.now() - shownAt)),
  };
  savedRound.value = next;
  undoable.value = [...undoable.value, { entry: draft.id, before: round }];
  shown.saving = save({
    type: 'entry',
    draft,
    companion: { key: roundKey(round.deck), value: next },
  });
}

/** Goes past a lesson, or past a card once its answer is saved. */
export async function moveOn(shown: Showing): Promise<void> {
  const { round, saving } = shown;
  await saving;
  if (shown !== showing.value) return;
  if (round.steps[round.at]?.kind === 'lesson') {
    show(afterLesson(round));
    await writeLocal(roundKey(round.deck), savedRound.value);
  } else if (saving && savedRound.value) {
    show(savedRound.value);
    askForPersistence();
  }
}

export async function undo(): Promise<void> {
  const last = undoable.value.at(-1);
  const shown = showing.value;
  if (!last || !shown || undoing.value) return;
  undoing.value = true;
  const { entry, before } = last;
  undoable.value = undoable.value.slice(0, -1);
  // A copy is a new showing, so a pending move or tap on the old one does nothing.
  const waiting = (showing.value = { ...shown, saving: new Promise<void>(() => {}) });
  await save({
    type: 'entry',
    draft: { ...stamp(), kind: 'undo', undoes: entry },
    companion: { key: roundKey(before.deck), value: before },
  });
  batch(() => {
    undoing.value = false;
    if (showing.value === waiting) show(before);
    else if (savedRound.value?.id === before.id) savedRound.value = before;
  });
}

export function leaveRound(): void {
  batch(() => {
    showing.value = null;
    undoable.value = [];
  });
}

/** Practice that is closed on purpose is over. Today's own round waits to be resumed. */
export function abandonPractice(): void {
  const round = savedRound.value;
  if (round?.mode !== 'practice') return;
  savedRound.value = null;
  void Promise.resolve(showing.value?.saving).then(() => writeLocal(roundKey(round.deck), null));
}
