import type { Attempt, Course, GameFault } from '../../course';
import { type Companion, readLocalsFrom } from '../../storage/local';
import type { Answer } from '../../training/log';
import { stamp } from '../clock';
import { readFlushed } from '../store/history';
import { pendingLocals } from '../store/local';
import { save, saveLocal } from '../store/outbox';
import { statesOf } from '../store/states';
import type { Job } from '../task';
import { faultId, loadGames } from './kept';

/** A finished game goes into the log at once. Its faults follow when the solver has found them. */

export type FindFaults = (
  course: Course,
  game: Answer,
  asked: (card: string) => boolean,
  job: Job,
) => Promise<GameFault[]>;

export type JudgeLoader = (deck: string) => Promise<FindFaults | undefined>;

let loadJudge: JudgeLoader | undefined;

/** Until this is called, kept games wait. */
export function judgeWith(load: JudgeLoader): void {
  loadJudge = load;
}

const UNWATCHED: Job = { signal: new AbortController().signal, report: () => {} };

let judging = Promise.resolve();

function logFault(
  course: Course,
  game: string,
  { turn, card, attempt, isMiss }: GameFault,
): Promise<void> {
  const draft: Answer = {
    ...stamp(),
    ...attempt,
    ...(isMiss && { due: true }),
    id: faultId(game, turn),
    kind: 'answer',
    deck: course.deck,
    card,
    course: course.id,
    round: game,
    mode: isMiss ? 'practice' : 'play',
    duration: 0,
    game,
  };
  return save({ type: 'entry', draft });
}

async function logFaults(course: Course, id: string): Promise<void> {
  const { deck } = course;
  const find = async (): Promise<Answer | undefined> =>
    (await loadGames(deck)).find((game) => game.id === id);
  const [game, findFaults] = await Promise.all([find(), loadJudge!(deck)]);
  const asked = (card: string): boolean => statesOf(deck).has(card);
  const faults = game && findFaults ? await findFaults(course, game, asked, UNWATCHED) : [];
  // It may have been removed while the solver ran.
  if (await find()) for (const fault of faults) await logFault(course, id, fault);
}

/** Each game waits under a key of its own, so that none overwrites another. */
async function judgeWaiting(course: Course): Promise<void> {
  const start = `unjudged:${course.deck}` as const;
  const stored = await readFlushed(() => readLocalsFrom(start), []);
  for (const { key, value: ids } of [...stored, ...pendingLocals()]) {
    if (!loadJudge || !`${key}:`.startsWith(`${start}:`) || !Array.isArray(ids)) continue;
    for (const id of ids as string[]) await logFaults(course, id);
    await saveLocal(key, undefined);
  }
}

/** A game that cannot be judged now goes on waiting. */
export function judgeGames(course: Course): Promise<void> {
  return (judging = judging.then(() => judgeWaiting(course)).catch(() => {}));
}

export interface FinishedGame extends Attempt, Pick<Answer, 'id' | 'card' | 'setup'> {
  duration?: number;
  /** The course under which it began, if not the open one. */
  course?: string;
}

/** The game goes into the log under its own id, so it can never count twice. */
export async function keepGame(
  course: Course,
  game: FinishedGame,
  companion?: Companion,
): Promise<void> {
  const { deck, id } = course;
  const draft: Answer = {
    ...stamp(),
    course: id,
    duration: 0,
    ...game,
    kind: 'answer',
    deck,
    round: game.id,
    mode: 'play',
  };
  const saved = save({ type: 'entry', draft, companion });
  await saveLocal(`unjudged:${deck}:${game.id}`, [game.id]);
  await saved;
  void judgeGames(course);
}
