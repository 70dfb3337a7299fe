import { computed, effect, untracked } from '@preact/signals';
import { TOKI_PONA_DECK } from '../games/hangman/course/course';
import { keepReadyOffline } from '../pwa/service-worker';
import { purgeDeletedLists } from '../storage/lists/lists';
import { readLocal } from '../storage/local';
import { writeLocal } from '../storage/local-store';
import { formatDay, localDay } from '../training/days';
import type { Rest } from '../training/history/streak';
import { restAfterLastRound, restInFlight, restOnMatchDay } from '../training/schedule/rests';
import { today } from './clock';
import { deckId } from './deck/choice';
import { loadedCourse } from './deck/open-course';
import { loadShipped } from './deck/shipped';
import { study } from './deck/study';
import { offlineStatus, replaced, takeUpdate } from './device';
import { judgeGames, type JudgeLoader, judgeWith } from './games/judging';
import { coursesOf } from './hangman/course';
import { clearMilestonesBeforeReset } from './round/resets';
import { showing } from './round/round';
import { changeSetting, dayIn } from './store/settings';
import { storedMerges } from './store/stored';

function noteRest(rest: Rest | null): void {
  if (!rest) return;
  const key = `rest:${formatDay(rest.first)}` as const;
  // What the app has once promised stands, even if a new setting brings the next round forward.
  if ((untracked(() => dayIn(key)) ?? -Infinity) < rest.last)
    untracked(() => void changeSetting(key, formatDay(rest.last)));
}

export async function noteWhereabouts(): Promise<void> {
  const now = { day: localDay(Date.now()), offset: -new Date().getTimezoneOffset() };
  const before = await readLocal('whereabouts');
  if (before?.day === now.day && before.offset === now.offset) return;
  if (before) noteRest(restInFlight(before, now));
  await writeLocal('whereabouts', now).catch(() => {});
}

/** Work that nobody waits for, begun once the first screen is up. */
export function startUpkeep(loadJudge: JudgeLoader): void {
  judgeWith(loadJudge);
  prepareOffline();
  effect(() => {
    const shown = showing.value;
    // While cards are being answered, the phone has better things to do.
    if (!shown?.round.steps[shown.round.at] && study.value)
      [restAfterLastRound(study.value), restOnMatchDay(study.value)].forEach(noteRest);
  });
  const history = computed(() => `${storedMerges.value} ${deckId.value}`);
  history.subscribe(() => void clearMilestonesBeforeReset(deckId.value));
  loadedCourse.subscribe((course) => course && void judgeGames(course));
  today.subscribe(() => void noteWhereabouts());
  // Not on leaving: WebKit freezes a transaction begun then, and it blocks the next visit's writes.
  document.addEventListener('visibilitychange', () => document.hidden || void noteWhereabouts());
  purgeDeletedLists().catch(() => {});
  cacheTokiPonaTrees().catch(() => {});
}

function prepareOffline(): void {
  const refused = (): void => void (offlineStatus.value = 'unsupported');
  if (import.meta.env.DEV || !navigator.serviceWorker) return refused();
  keepReadyOffline({
    checked: (ready) => (offlineStatus.value = ready ? 'ready' : 'incomplete'),
    refused,
    updateWaiting: (take) => (takeUpdate.value = take),
    replaced: () => (replaced.value = true),
  });
}

export async function cacheTokiPonaTrees(): Promise<void> {
  await Promise.all(coursesOf(TOKI_PONA_DECK).map((id) => loadShipped(`toki-pona.${id}.json`)));
}
