import { computed, signal } from '@preact/signals';
import type { HouseRules } from '../../games/hangman/rules/house-rules';
import type { ListContent } from '../../words/list-content';
import { changeSetting, setting } from '../store/settings';
import { storedMerges } from '../store/stored';

/** The deck that is open until someone chooses one. Start-up sets it. */
export const defaultDeck = signal('');

/** What a game needs in order to make a course. */
export interface CourseRequest {
  deck: string;
  course: string | null;
  rules: HouseRules;
  /** Leaves out the cards that ask for words. */
  knowWords: boolean;
  /** Changes with each edit of the deck's own word list, and with each merge, which may join two edits. */
  listStamp: string | null;
  /** Stands in for the deck's own word list, to see what saving it would do. */
  unsaved?: ListContent;
  /** For a deck whose lists are a setting: the id of the user's list that it goes by. */
  lists: string | null;
  /** Nobody has asked for this course, so it fails rather than start a long search. */
  ifQuick?: boolean;
}

export const deckId = computed(() => setting('deck') ?? defaultDeck.value);

export function requestFor(deck: string): CourseRequest {
  const edited = setting(`edition:${deck}`);
  return {
    deck,
    course: setting(`course:${deck}`),
    rules: setting(`rules:${deck}`),
    knowWords: setting('knowWords'),
    lists: setting(`lists:${deck}`),
    listStamp: edited && `${edited} ${storedMerges.value}`,
  };
}

export function chooseDeck(deck: string): Promise<void> {
  return changeSetting('deck', deck);
}

export function chooseCourse(deck: string, course: string): Promise<void> {
  return changeSetting(`course:${deck}`, course);
}

export function setRules(deck: string, rules: HouseRules): Promise<void> {
  return changeSetting(`rules:${deck}`, rules);
}

/** Null clears it. */
export function setMatchDay(deck: string, day: string | null): Promise<void> {
  return changeSetting(`match:${deck}`, day);
}

export function listIdOf(deck: string): string {
  return deck.slice(deck.indexOf('/') + 1);
}
