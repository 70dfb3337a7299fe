import { batch, computed, signal } from '@preact/signals';
import type { Attempt, Card } from '../course';
import { parentsFirst } from '../training/plan';
import { makeRound, resume } from '../training/round';
import type { Round } from '../training/round';
import { activeCards } from '../training/study';
import { checkDay, randomId } from './clock';
import { plan, roundKey, savedRound, study } from './deck';
import { saveLocal } from './outbox';

/** One step on screen. It stays, with its feedback, after the saved round has moved past it. */
export interface Showing {
  id: string;
  round: Round;
  shownAt: number;
  /** A wrong answer that is still being judged. It stands if the card closes first. */
  slip?: Attempt;
  /** Set by the answer, and resolved once that is saved. */
  saving?: Promise<void>;
}

export const showing = signal<Showing | null>(null);

/** This tab's own answers in the round on screen, each with the round as it was before. */
export const undoable = signal<readonly { entry: string; before: Round }[]>([]);

export const resumable = computed(
  () => savedRound.value && study.value && resume(savedRound.value, study.value),
);

export function show(round: Round): void {
  savedRound.value = round;
  showing.value = { id: randomId(), round, shownAt: performance.now() };
}

function begin(round: Round): void {
  batch(() => {
    undoable.value = [];
    show(round);
  });
  void saveLocal(roundKey(round.deck), round);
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
