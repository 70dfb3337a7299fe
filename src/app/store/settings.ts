import { computed } from '@preact/signals';
import { REST_PREFIX } from '../../storage/settings';
import { isDayText, parseDay } from '../../training/days';
import type { Day } from '../../training/days';
import type { Rest } from '../../training/history/streak';
import { DEFAULT_PREFERENCES } from '../../training/schedule/study';
import type { Preferences } from '../../training/schedule/study';
import { save } from './outbox';
import { withPendingSettings } from './pending';
import { storedSettings } from './stored';

export const RETENTION_RANGE = { min: 0.8, max: 0.98 };
export const MAX_NEW_PER_DAY = 100;

const settings = computed(() => withPendingSettings(storedSettings.value));

/** A backup can bring any value, so each reader checks what it gets. */
export function setting(key: string): unknown {
  return settings.value[key]?.value;
}

export function changeSetting(key: string, value: unknown): Promise<void> {
  return save({ type: 'setting', key, value, time: Date.now() });
}

function numberSetting(key: string, min: number, max: number): number | null {
  const value = setting(key);
  return typeof value === 'number' ? Math.min(max, Math.max(min, value)) : null;
}

function wholeOrNull(value: number | null): number | null {
  return value && Math.round(value);
}

export function textsIn(key: string): string[] {
  const value = setting(key);
  return Array.isArray(value) ? value.filter((item) => typeof item === 'string') : [];
}

export function dayIn(key: string): Day | undefined {
  const value = setting(key);
  return isDayText(value) ? parseDay(value) : undefined;
}

export const preferences = computed<Preferences>(() => ({
  newPerDay: wholeOrNull(numberSetting('newPerDay', 0, MAX_NEW_PER_DAY)),
  retention:
    numberSetting('retention', RETENTION_RANGE.min, RETENTION_RANGE.max) ??
    DEFAULT_PREFERENCES.retention,
  knowWords: setting('knowWords') === true,
}));

/** Each is a setting of its own, from its first day to its last, so that two devices' rests add up. */
export const rests = computed<Rest[]>(() =>
  Object.entries(settings.value).flatMap(([key, { value }]) =>
    key.startsWith(REST_PREFIX) && isDayText(value)
      ? { first: parseDay(key.slice(REST_PREFIX.length)), last: parseDay(value) }
      : [],
  ),
);
