import { computed } from '@preact/signals';
import { parseDay } from '../../training/days';
import { streakOf } from '../../training/history/streak';
import type { CardStates } from '../../training/schedule/cards/card-state';
import { today } from '../clock';
import { pendingEntries, withPendingCaches } from './pending';
import { rests } from './settings';
import { storedDays, storedStates } from './stored';

export function statesOf(deck: string): CardStates {
  const { cards } = withPendingCaches(deck, {
    cards: storedStates.value.get(deck) ?? [],
    days: [],
  });
  return new Map(cards.map((state) => [state.card, state]));
}

export const practisedDays = computed(() => {
  const pending = pendingEntries.value.filter(({ kind }) => kind === 'answer');
  return new Set([...storedDays.value, ...pending.map(({ day }) => parseDay(day))]);
});

export const streak = computed(() => streakOf(practisedDays.value, today.value, rests.value));
