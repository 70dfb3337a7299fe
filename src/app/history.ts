import { computed } from '@preact/signals';
import { readDayTotals } from '../storage/caches';
import { readCardAnswers } from '../storage/log';
import type { CardStates } from '../training/card-state';
import { parseDay, streakOf } from '../training/days';
import { standingAnswers } from '../training/log';
import type { Answer, Draft } from '../training/log';
import { replay } from '../training/replay';
import type { Caches, DayTotals } from '../training/replay';
import { today } from './clock';
import { flush, unsaved } from './outbox';
import { readOr, storedDays, storedStates } from './stored';

export const unsavedEntries = computed<Draft[]>(() =>
  unsaved.value.flatMap((change) => (change.type === 'entry' ? change.draft : [])),
);

/** A deck's caches as they will be once the outbox is empty. */
function withUnsaved(deck: string, stored: Caches): Caches {
  const entries = unsavedEntries.value.map((draft, order) => ({ ...draft, order }));
  if (entries.length === 0) return stored;
  const reset = entries.some((entry) => entry.kind === 'reset' && entry.deck === deck);
  const answers = standingAnswers(entries).filter((answer) => answer.deck === deck);
  return replay(answers, reset ? undefined : stored);
}

export function statesOf(deck: string): CardStates {
  const { cards } = withUnsaved(deck, { cards: storedStates.value.get(deck) ?? [], days: [] });
  return new Map(cards.map((state) => [state.card, state]));
}

export async function loadDayTotals(deck: string): Promise<DayTotals[]> {
  await flush();
  const days = await readOr(readDayTotals(deck), []);
  const cards = storedStates.value.get(deck) ?? [];
  return withUnsaved(deck, { cards, days }).days.sort((a, b) => a.day - b.day);
}

export const practisedDays = computed(() => {
  const pending = unsavedEntries.value.filter(({ kind }) => kind === 'answer');
  return new Set([...storedDays.value, ...pending.map(({ day }) => parseDay(day))]);
});

export const streak = computed(() => streakOf(practisedDays.value, today.value));

export async function loadCardAnswers(deck: string, card: string): Promise<Answer[]> {
  await flush();
  const stored = await readOr(readCardAnswers(deck, card), []);
  const entries = [...stored, ...unsavedEntries.value].map((draft, order) => ({ ...draft, order }));
  return standingAnswers(entries).filter((answer) => answer.deck === deck && answer.card === card);
}
