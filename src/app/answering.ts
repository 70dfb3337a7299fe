import { batch, computed, signal } from '@preact/signals';
import type { Attempt } from '../course';
import { afterAnswer, afterLesson } from '../training/round';
import type { Round } from '../training/round';
import { stamp, timeSpentSince } from './clock';
import { roundKey, savedRound } from './deck';
import { askForPersistence } from './device';
import { bequeath, save, saveLocal } from './outbox';
import type { Change } from './outbox';
import { show, showing, undoable } from './round';
import type { Showing } from './round';

const undoing = signal(false);
export const canUndo = computed(() => undoable.value.length > 0 && !undoing.value);

function entryFor({ id, round, shownAt }: Showing, attempt: Attempt, next: Round): Change {
  return {
    type: 'entry',
    draft: {
      ...stamp(),
      id,
      kind: 'answer',
      deck: round.deck,
      card: round.steps[round.at]!.id,
      course: round.course,
      round: round.id,
      mode: round.mode,
      ...attempt,
      duration: timeSpentSince(shownAt),
    },
    companion: { key: roundKey(round.deck), value: next },
  };
}

/** Records the showing's one answer. Any later call for the same showing does nothing. */
export function answer(shown: Showing, attempt: Attempt): void {
  if (shown !== showing.value || shown.saving) return;
  const next = afterAnswer(shown.round, attempt.rating);
  savedRound.value = next;
  undoable.value = [...undoable.value, { entry: shown.id, before: shown.round }];
  shown.saving = save(entryFor(shown, attempt, next), shown.id);
}

export function noteSlip(shown: Showing, slip: Attempt): void {
  if (shown !== showing.value || shown.saving) return;
  shown.slip = slip;
  bequeath(entryFor(shown, slip, afterAnswer(shown.round, slip.rating)), shown.id);
}

function recordSlip(): void {
  const shown = showing.value;
  if (shown?.slip) answer(shown, shown.slip);
}

/** Goes past a lesson, or past a card once its answer is saved. */
export async function moveOn(shown: Showing): Promise<void> {
  const { round, saving } = shown;
  await saving;
  if (shown !== showing.value) return;
  if (round.steps[round.at]?.kind === 'lesson') {
    show(afterLesson(round));
    await saveLocal(roundKey(round.deck), savedRound.value);
  } else if (saving && savedRound.value) {
    show(savedRound.value);
    askForPersistence();
  }
}

export async function undo(): Promise<void> {
  recordSlip();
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
  recordSlip();
  batch(() => {
    showing.value = null;
    undoable.value = [];
  });
}

/** Practice that is closed on purpose is over. Today's own round waits to be resumed. */
export function abandonPractice(): void {
  recordSlip();
  const round = savedRound.value;
  if (round?.mode !== 'practice') return;
  savedRound.value = null;
  void saveLocal(roundKey(round.deck), null);
}
