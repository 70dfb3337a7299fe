import { signal } from '@preact/signals';
import type { Companion } from '../../storage/local';
import { localDay } from '../../training/days';
import { isSameSitting, type Round } from '../../training/schedule/round';
import { loadLocal } from '../store/local';
import { save, saveLocal } from '../store/outbox';
import { storedMerges } from '../store/stored';

type Mode = Round['mode'];

/** Each deck has one of each mode, so that a drill never takes the place of the day's round. */
const rounds = signal<Readonly<Record<string, Round | null>>>({});

type Key = `${'round' | 'drill'}:${string}`;

function keyOf(deck: string, mode: Mode): Key {
  return `${mode === 'scheduled' ? 'round' : 'drill'}:${deck}`;
}

function isRound(value: unknown): value is Round {
  const round = value as Partial<Round> | undefined;
  return Array.isArray(round?.steps) && round.steps.every(Boolean) && Number.isInteger(round.at);
}

function hold(key: Key, value: Round | null): Companion {
  rounds.value = { ...rounds.peek(), [key]: value };
  return { key, value };
}

/** The latest round, finished or not. */
export function savedRound(deck: string, mode: Mode): Round | null {
  return rounds.value[keyOf(deck, mode)] ?? null;
}

export function isOutdated(round: Round): boolean {
  return (round.merges ?? 0) !== storedMerges.value;
}

export async function loadRounds(deck: string): Promise<void> {
  const load = async (mode: Mode): Promise<void> => {
    const stored = await loadLocal(keyOf(deck, mode));
    hold(keyOf(deck, mode), isRound(stored) && stored.mode === mode ? stored : null);
  };
  await Promise.all([load('scheduled'), load('practice')]);
}

/** A round of an earlier day that has lain too long stays that way. */
function activeNow(round: Round): Round {
  const activeAt = savedRound(round.deck, round.mode)?.activeAt;
  const lapsed = round.day !== localDay(Date.now()) && !isSameSitting(activeAt, Date.now());
  return { ...round, activeAt: lapsed ? undefined : Date.now() };
}

export function companionOf(round: Round): Companion {
  return { key: keyOf(round.deck, round.mode), value: activeNow(round) };
}

/** Makes this the latest round, for the caller to save together with a log entry. */
export function holdRound(round: Round): Companion {
  return hold(keyOf(round.deck, round.mode), activeNow(round));
}

export function saveRound(round: Round): Promise<void> {
  return save({ type: 'local', companion: holdRound(round) });
}

/** As `holdRound`, for a deck whose history has changed under its rounds. */
export function dropRounds(deck: string): Companion {
  void saveLocal(hold(keyOf(deck, 'practice'), null).key, null);
  return hold(keyOf(deck, 'scheduled'), null);
}
