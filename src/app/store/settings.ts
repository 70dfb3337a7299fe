import { computed } from '@preact/signals';
import { kindOfSetting, type SettingKey, type SettingValue } from '../../storage/setting-kinds';
import type { Write } from '../../storage/writes';
import { parseDay, type Day } from '../../training/days';
import type { Rest } from '../../training/history/streak';
import type { Preferences } from '../../training/schedule/study';
import { save } from './outbox';
import { withPendingSettings } from './pending';
import { storedSettings } from './stored';

const settings = computed(() => withPendingSettings(storedSettings.value));

export function setting<Key extends SettingKey>(key: Key): SettingValue<Key> {
  return kindOfSetting(key)!.read(settings.value[key]?.value) as SettingValue<Key>;
}

export function settingWrite<Key extends SettingKey>(key: Key, value: SettingValue<Key>): Write {
  return { type: 'setting', key, value, time: Date.now() };
}

export function changeSetting<Key extends SettingKey>(
  key: Key,
  value: SettingValue<Key>,
): Promise<void> {
  return save(settingWrite(key, value));
}

export function dayIn(
  key: `${'match' | 'final' | 'graduated' | 'rehearsed' | 'rest'}:${string}`,
): Day | undefined {
  const text = setting(key);
  return text === null ? undefined : parseDay(text);
}

export const preferences = computed<Preferences>(() => ({
  newPerDay: setting('newPerDay'),
  retention: setting('retention'),
}));

/** Each is a setting of its own, from its first day to its last, so that two devices' rests add up. */
export const rests = computed<Rest[]>(() =>
  Object.keys(settings.value).flatMap((key) => {
    const first = /^rest:(.*)/.exec(key)?.[1];
    const last = first && dayIn(`rest:${first}`);
    return last ? { first: parseDay(first), last } : [];
  }),
);
