/** Releases made a deck of each newer list, with settings of its own. Those join the one deck's. */

import { maxBy } from '../../collections';
import { WORDLE_DECK } from '../../games/wordle/course-id';
import { deckAsRead, WORDLE_DECKS } from '../../storage/history/wordle-decks';
import { kindOfSetting, membersOf, type SettingKey } from '../../storage/setting-kinds';
import { deckId, listIdOf } from '../deck/choice';
import { loadLocal, localWrite } from '../store/local';
import { save } from '../store/outbox';
import { withPendingSettings } from '../store/pending';
import { settingWrite } from '../store/settings';
import { storedSettings } from '../store/stored';

export { deckAsRead };

const DECK_IN_KEY = /^(?:course|match|rehearsed|lessons|opener|name):(wordle\/[^:]+)/;

/** The lists, course and match day are those of the deck that was last in use. */
export async function adoptListDecks(): Promise<void> {
  const stored = withPendingSettings(storedSettings.value);
  const owned = Object.entries(stored).flatMap(([key, { value, changedAt }]) => {
    const deck = key === 'deck' ? String(value) : DECK_IN_KEY.exec(key)?.[1];
    return deck?.startsWith(WORDLE_DECKS) ? { deck, key, value, changedAt } : [];
  });
  const isOpen = deckAsRead(deckId.value) !== deckId.value;
  const latest = stored[`lists:${WORDLE_DECK}`]
    ? undefined
    : maxBy(owned, ({ changedAt }) => changedAt);
  const last = isOpen ? deckId.value : (latest?.deck ?? WORDLE_DECK);
  const writes = owned.flatMap(({ deck, key: former, value }) => {
    const key = former.replace(deck, WORDLE_DECK) as SettingKey;
    if (key === former) return [];
    if (!kindOfSetting(key)!.set)
      return deck === last || !stored[key] ? settingWrite(key, value as string) : [];
    const present = membersOf(key, stored[key]?.value);
    const unheardOf = membersOf(key, value).filter(
      (each) => !present.includes(each) && !stored[key]?.marks?.[each],
    );
    return unheardOf.length > 0 ? settingWrite(key, [...present, ...unheardOf]) : [];
  });
  if (last !== WORDLE_DECK) {
    writes.push(settingWrite(`lists:${WORDLE_DECK}`, listIdOf(last)));
    for (const slot of ['game', 'draft:grid'] as const)
      writes.push(localWrite(`${slot}:${WORDLE_DECK}`, await loadLocal(`${slot}:${last}`)));
  }
  if (isOpen) writes.push(settingWrite('deck', WORDLE_DECK));
  if (writes.length > 0) await save(...writes);
}
