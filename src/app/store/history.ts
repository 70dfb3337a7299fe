import { computed } from '@preact/signals';
import { readDayTotals } from '../../storage/caches';
import { readCardAnswers } from '../../storage/log';
import { parseDay } from '../../training/days';
import { replay } from '../../training/history/replay';
import type { Caches, DayTotals } from '../../training/history/replay';
import { streakOf } from '../../training/history/streak';
import { compareEntries, standingAnswers, standingResets } from '../../training/log';
import type { Answer, Draft, LogEntry } from '../../training/log';
import type { CardStates } from '../../training/schedule/card-state';
import { today } from '../clock';
import { flush, unsaved } from './outbox';
import { rests } from './settings';
import { readOr, storedDays, storedStates } from './stored';

export const unsavedEntries = computed<Draft[]>(() =>
  unsaved.value.flatMap((change) => (change.type === 'entry' ? change.draft : [])),
);

/** Some stored entries, and after them those that are on their way. */
export function withUnsavedEntries(stored: readonly LogEntry[]): LogEntry[] {
  const drafts = [...[...stored].sort(compareEntries), ...unsavedEntries.value];
  return drafts.map((draft, order) => ({ ...draft, order }));
}

/** A deck's caches as they will be once the outbox is empty. */
function withUnsaved(deck: string, stored: Caches): Caches {
  const entries = withUnsavedEntries([]);
  if (entries.length === 0) return stored;
  const reset = standingResets(entries).some((entry) => entry.deck === deck);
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

export const streak = computed(() => streakOf(practisedDays.value, today.value, rests.value));

export async function loadCardAnswers(deck: string, card: string): Promise<Answer[]> {
  await flush();
  const entries = withUnsavedEntries(await readOr(readCardAnswers(deck, card), []));
  return standingAnswers(entries).filter((answer) => answer.deck === deck && answer.card === card);
}
