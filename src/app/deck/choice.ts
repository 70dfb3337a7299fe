import { computed, signal } from '@preact/signals';
import { changeSetting, setting } from '../store/settings';

/** The deck that is open until someone chooses one. Start-up sets it. */
export const defaultDeck = signal('');

/** What a game needs in order to make a course. The settings are as stored, and unchecked. */
export interface CourseRequest {
  deck: string;
  course: unknown;
  rules: unknown;
  /** Changes with each edit of the deck's own word list. */
  edition: unknown;
}

export const deckId = computed(() => {
  const chosen = setting('deck');
  return typeof chosen === 'string' ? chosen : defaultDeck.value;
});

export function requestFor(deck: string): CourseRequest {
  return {
    deck,
    course: setting(`course:${deck}`),
    rules: setting(`rules:${deck}`),
    edition: setting(`edition:${deck}`),
  };
}

export function chooseDeck(deck: string): Promise<void> {
  return changeSetting('deck', deck);
}

export function chooseCourse(deck: string, course: string): Promise<void> {
  return changeSetting(`course:${deck}`, course);
}

export function setRules(deck: string, rules: unknown): Promise<void> {
  return changeSetting(`rules:${deck}`, rules);
}

/** Null clears it. */
export function setMatchDay(deck: string, day: string | null): Promise<void> {
  return changeSetting(`match:${deck}`, day);
}

export function listIdOf(deck: string): string {
  return deck.slice(deck.indexOf('/') + 1);
}
