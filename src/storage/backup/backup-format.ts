import * as v from 'valibot';
import { InputError } from '../../errors';
import { isDayText } from '../../training/days';
import type { LogEntry } from '../../training/log';
import { BACKUP_FORMAT, BACKUP_VERSION, MAX_BACKUP_BYTES, type Backup } from './backup';

const OPENING = `{"format":"${BACKUP_FORMAT}"`;

/** The range of a JavaScript date. */
const Time = v.pipe(v.number(), v.minValue(-8.64e15), v.maxValue(8.64e15));
/** The app adds one to the highest that it holds, and that can never take a number past 2^53. */
const Rising = v.pipe(v.number(), v.minValue(-8.64e15), v.maxValue(2 ** 53));
const Id = v.pipe(v.string(), v.nonEmpty());

const AnyEntry = v.looseObject({
  id: Id,
  kind: Id,
  order: Rising,
  time: Time,
  day: v.custom<string>(isDayText),
});

const KNOWN_KINDS: Record<LogEntry['kind'], v.GenericSchema> = {
  answer: v.looseObject({
    deck: Id,
    card: Id,
    course: v.string(),
    round: v.string(),
    mode: v.picklist(['scheduled', 'practice', 'play']),
    rating: v.picklist(['good', 'again']),
    outcome: v.string(),
    guesses: v.array(v.string()),
    target: v.nullish(v.string()),
    named: v.optional(v.array(v.string())),
    prompted: v.optional(v.array(v.string())),
    game: v.optional(v.string()),
    duration: Time,
  }),
  undo: v.looseObject({ undoes: Id }),
  reset: v.looseObject({ deck: Id }),
};

const Setting = v.looseObject({
  value: v.unknown(),
  changedAt: Rising,
  marks: v.optional(v.record(v.string(), Rising)),
});

const ListVersion = v.looseObject({
  id: Id,
  name: v.string(),
  words: v.array(v.string()),
  glosses: v.optional(v.record(v.string(), v.string())),
  written: v.optional(v.record(v.string(), v.array(v.tuple([v.string(), v.string()])))),
  guesses: v.optional(v.array(v.string())),
  marks: v.optional(v.record(v.string(), Rising)),
  respelled: v.optional(v.record(v.string(), v.string())),
  replaces: v.optional(v.array(v.string())),
  changedAt: Rising,
  deleted: v.boolean(),
});

const List = v.looseObject({ ...ListVersion.entries, versions: v.optional(v.array(ListVersion)) });

const Outline = v.looseObject({
  version: v.literal(BACKUP_VERSION),
  log: v.custom(Array.isArray),
  settings: v.custom(
    (value) => typeof value === 'object' && value !== null && !Array.isArray(value),
  ),
  lists: v.custom(Array.isArray),
});

/** Only checks. The backup's own objects are kept, with every field that this version ignores. */
function check(schema: v.GenericSchema, value: unknown, place: string): void {
  const { issues } = v.safeParse(schema, value, { abortEarly: true });
  if (!issues) return;
  const field = v.getDotPath(issues[0]);
  const flaw = field === null ? 'is not a record' : `has a missing or invalid "${field}"`;
  throw new InputError(`This backup is damaged: ${place} ${flaw}.`);
}

function parseJson(text: string): unknown {
  if (text.trim() === '') throw new InputError('This file is empty.');
  try {
    return JSON.parse(text);
  } catch {
    const start = text.slice(0, 200).replace(/\s/g, '');
    if (OPENING.startsWith(start) || text.includes(`"${BACKUP_FORMAT}"`)) {
      throw new InputError('This backup is cut short or damaged. Download or copy it again.');
    }
    throw new InputError('This file is not an alasa nimi backup: it is not JSON.');
  }
}

/** Validates the whole file, or says what is wrong with it. */
export function parseBackup(text: string): Backup {
  const json = parseJson(text);
  const { format, version } = (json ?? {}) as Record<string, unknown>;
  if (format !== BACKUP_FORMAT)
    throw new InputError('This file is JSON, but not an alasa nimi backup.');
  if (typeof version === 'number' && version > BACKUP_VERSION) {
    throw new InputError(
      `This backup has a newer format (${version}). Update the app, then restore it.`,
    );
  }

  check(Outline, json, 'the file');
  const backup = json as Backup;
  backup.log.forEach((entry, index) => {
    const place = `log entry ${index + 1}`;
    check(AnyEntry, entry, place);
    if (Object.hasOwn(KNOWN_KINDS, entry.kind)) check(KNOWN_KINDS[entry.kind], entry, place);
  });
  for (const [key, setting] of Object.entries(backup.settings))
    check(Setting, setting, `the setting "${key}"`);
  backup.lists.forEach((list, index) => check(List, list, `list ${index + 1}`));
  return backup;
}

/** A picked file is only a handle, and the browser's own message for a stale one helps nobody. */
function textOf(file: Blob): Promise<string> {
  return file.text().catch(() => {
    throw new InputError('The file has been moved or changed since it was picked. Pick it again.');
  });
}

/** A file too large to be worth a try is refused unread, unless it has the ends of a backup. */
export async function readBackupFile(file: Blob): Promise<Backup> {
  if (file.size > MAX_BACKUP_BYTES) {
    const ends = await textOf(new Blob([file.slice(0, OPENING.length), file.slice(-1)]));
    if (ends !== `${OPENING}}`)
      throw new InputError(
        `This file is over ${MAX_BACKUP_BYTES / 1e6} MB, and not a whole backup.`,
      );
  }
  return parseBackup(await textOf(file));
}
