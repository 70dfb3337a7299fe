import { computed } from '@preact/signals';
import { readDayTotals } from '../../storage/caches';
import { readCardAnswers } from '../../storage/log';
import { parseDay } from '../../training/days';
import type { DayTotals } from '../../training/history/replay';
import { streakOf } from '../../training/history/streak';
import { standingAnswers } from '../../training/log';
import type { Answer } from '../../training/log';
import type { CardStates } from '../../training/schedule/card-state';
import { today } from '../clock';
import { flush } from './outbox';
import { pendingEntries, withPendingCaches, withPendingEntries } from './pending';
import { rests } from './settings';
import { readOr, storedDays, storedStates } from './stored';

export function statesOf(deck: string): CardStates {
  const { cards } = withPendingCaches(deck, {
    cards: storedStates.value.get(deck) ?? [],
    days: [],
  });
  return new Map(cards.map((state) => [state.card, state]));
}

export async function loadDayTotals(deck: string): Promise<DayTotals[]> {
  await flush();
  const days = await readOr(readDayTotals(deck), []);
  const cards = storedStates.value.get(deck) ?? [];
  return withPendingCaches(deck, { cards, days }).days.sort((a, b) => a.day - b.day);
}

export const practisedDays = computed(() => {
  const pending = pendingEntries.value.filter(({ kind }) => kind === 'answer');
  return new Set([...storedDays.value, ...pending.map(({ day }) => parseDay(day))]);
});

export const streak = computed(() => streakOf(practisedDays.value, today.value, rests.value));

export async function loadCardAnswers(deck: string, card: string): Promise<Answer[]> {
  await flush();
  const entries = withPendingEntries(await readOr(readCardAnswers(deck, card), []));
  return standingAnswers(entries).filter((answer) => answer.deck === deck && answer.card === card);
}
