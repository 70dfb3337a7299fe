import { batch, computed } from '@preact/signals';
import type { Attempt } from '../../course';
import { formatDay } from '../../training/days';
import type { Answer } from '../../training/log';
import { dayOfRound, type GameEnd, type Round } from '../../training/schedule/rounds/round';
import {
  afterAttempt,
  afterStep,
  isLastTry,
  withProgress,
} from '../../training/schedule/rounds/round-moves';
import { lessShownWords, withShown } from '../../training/schedule/rounds/shown-words';
import { randomId, stamp, timeSpentSince } from '../clock';
import { lessonWrite, plan, study } from '../deck/study';
import { askForPersistence } from '../device';
import { undoOf } from '../store/history';
import { save, stashForNextPage } from '../store/outbox';
import { answered, roundWrite, show, showing, showingState, type Showing } from './round';
import { savedRound } from './saved-rounds';

export const canUndo = computed(
  () => answered.value.length > 0 && showingState.value.name !== 'undoing',
);

/** A tap or a verdict can arrive after its card has gone, and must then do nothing. */
function isLive(shown: Showing): boolean {
  return shown === showing.value && showingState.value.name !== 'undoing';
}

function cardOf({ round }: Showing): string {
  return round.steps[round.at]!.id;
}

function latestRound({ round }: Showing): Round {
  return savedRound(round.deck, round.mode) ?? round;
}

function entriesOf(shown: Showing): string[] {
  const last = answered.value.at(-1);
  return last?.shown === shown ? last.entries : [];
}

function draftOf(shown: Showing, attempt: Attempt, id: string): Answer {
  const { round, shownAt } = shown;
  const card = cardOf(shown);
  const [follows] = entriesOf(shown);
  const due = round.mode === 'practice' && plan.value?.left.some((left) => left.id === card);
  const { time } = stamp();
  return {
    time,
    day: formatDay(dayOfRound(latestRound(shown), study.value!, time)),
    id,
    kind: 'answer',
    deck: round.deck,
    card,
    course: round.course,
    round: round.id,
    mode: round.mode,
    ...attempt,
    // The showing's time is counted once, with its first answer.
    duration: follows ? 0 : timeSpentSince(shownAt),
    ...(due && { due }),
    ...(attempt.rating === 'again' && isLastTry(round) && { shelved: true }),
    ...(follows && { follows }),
  };
}

function roundAfter(shown: Showing, attempt: Attempt): Round {
  return afterAttempt(latestRound(shown), shown.round, attempt, study.value!);
}

/** Records the showing's answer. After that it records only further wrong guesses, and words forgotten or named. */
export function answer(shown: Showing, given: Attempt): void {
  const attempt = lessShownWords(given, latestRound(shown), study.value!);
  const earlier = entriesOf(shown);
  const isSlip =
    attempt.rating === 'again' && (attempt.guesses.length > 0 || attempt.target !== null);
  if (!isLive(shown) || (earlier.length > 0 && !isSlip && attempt.outcome !== 'named')) return;
  const state = showingState.value;
  const id = state.name === 'judging' ? state.entry : randomId();
  batch(() => {
    const draft = draftOf(shown, attempt, id);
    const place = roundWrite(roundAfter(shown, attempt));
    const others = answered.value.filter((other) => other.shown !== shown);
    answered.value = [...others, { shown, entries: [...earlier, id] }];
    const saving = {
      name: 'saving',
      written: save({ type: 'entry', draft }, place),
    } as const;
    showingState.value = saving;
    void saving.written.then(() => {
      if (showingState.value === saving) showingState.value = { name: 'saved' };
    });
  });
}

export function noteProvisional(shown: Showing, slip: Attempt): void {
  if (!isLive(shown)) return;
  const entry = randomId();
  showingState.value = { name: 'judging', slip, entry };
  stashForNextPage(
    { type: 'entry', draft: draftOf(shown, slip, entry) },
    roundWrite(roundAfter(shown, slip)),
  );
}

function recordProvisional(): void {
  const state = showingState.value;
  if (showing.value && state.name === 'judging') answer(showing.value, state.slip);
}

/** Keeps a half-answered card's place, for when it is next shown in this round. */
export function noteProgress(shown: Showing, progress: unknown): void {
  if (isLive(shown))
    void save(roundWrite(withProgress(latestRound(shown), cardOf(shown), progress)));
}

/** For the words that a step has put on the screen. */
export function noteShown(shown: Showing, words: readonly string[]): void {
  const { kind, id } = shown.round.steps[shown.round.at] ?? {};
  const isLesson = kind === 'lesson' || (kind === 'word' && words.join() === id);
  const round = latestRound(shown);
  const next = withShown(round, words, isLesson ? 'taught' : 'glimpsed', study.value!.course);
  if (isLive(shown) && next !== round) void save(roundWrite(next));
}

/** Goes past a step. A card's answer is saved first. */
export async function moveOn(shown: Showing, game?: GameEnd): Promise<void> {
  if (!isLive(shown)) return;
  const { round } = shown;
  const step = round.steps[round.at];
  if (step && step.kind !== 'card') {
    const taught =
      step.kind === 'lesson' && study.value && lessonWrite(study.value.course, step.id);
    const next = afterStep({ ...latestRound(shown), ...(game && { game }) });
    show(next);
    return save(roundWrite(next), ...(taught ? [taught] : []));
  }
  recordProvisional();
  const state = showingState.value;
  if (state.name === 'saving') await state.written;
  if (!isLive(shown) || showingState.value.name !== 'saved') return;
  show(latestRound(shown));
  askForPersistence();
}

export async function undo(): Promise<void> {
  recordProvisional();
  const last = answered.value.at(-1);
  const shown = showing.value;
  if (!last || !shown || !isLive(shown)) return;
  // No undo takes back what has been seen.
  const { glimpsed, taught } = latestRound(shown);
  const round = { ...last.shown.round, glimpsed, taught };
  showingState.value = { name: 'undoing' };
  answered.value = answered.value.slice(0, -1);
  await save(...last.entries.map(undoOf), roundWrite(round));
  if (showing.value === shown) show(round);
}

export function leaveRound(): void {
  recordProvisional();
  batch(() => {
    showing.value = null;
    answered.value = [];
  });
}
