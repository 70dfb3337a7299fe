import type { Attempt, Course, GameFault } from '../../course';
import { readLocalsFrom } from '../../storage/local-store';
import type { Write } from '../../storage/writes';
import { formatDay, parseDay } from '../../training/days';
import type { Answer } from '../../training/log';
import { dayOfRound } from '../../training/schedule/rounds/round';
import { stamp } from '../clock';
import { studyOf } from '../deck/study';
import { readFlushed } from '../store/history';
import { localWrite } from '../store/local';
import { save } from '../store/outbox';
import { writesOfType } from '../store/queue';
import { statesOf } from '../store/states';
import type { Job } from '../task';
import { dateOfGame, faultId, loadGames } from './kept';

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

function faultWrite(
  course: Course,
  { id: game, day: played }: Answer,
  { turn, card, attempt, isMiss }: GameFault,
): Write {
  const now = stamp();
  // A game that ended a round after the day had turned is of that round's day, and so are its faults.
  const day = dayOfRound({ day: parseDay(played), activeAt: now.time }, studyOf(course), now.time);
  const draft: Answer = {
    ...now,
    day: formatDay(day),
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
  return { type: 'entry', draft };
}

async function logFaults(course: Course, id: string): Promise<void> {
  const { deck } = course;
  const find = async (): Promise<Answer | undefined> =>
    (await loadGames(deck)).find((game) => game.id === id);
  const [game, findFaults] = await Promise.all([find(), loadJudge!(deck)]);
  // A game from elsewhere says nothing about a card that was taught after its date.
  const asked = (card: string): boolean => {
    const { firstDay = Infinity } = statesOf(deck).get(card) ?? {};
    return firstDay <= (dateOfGame(game!) ?? Number.MAX_VALUE);
  };
  const faults = game && findFaults ? await findFaults(course, game, asked, UNWATCHED) : [];
  // It may have been removed while the solver ran.
  if (await find()) await save(...faults.map((fault) => faultWrite(course, game!, fault)));
}

/** Each game waits under a key of its own, so that none overwrites another. */
async function judgeWaiting(course: Course): Promise<void> {
  const start = `unjudged:${course.deck}` as const;
  const stored = await readFlushed(() => readLocalsFrom(start), []);
  for (const { key, value: ids } of [...stored, ...writesOfType('local')]) {
    if (!loadJudge || !`${key}:`.startsWith(`${start}:`) || !Array.isArray(ids)) continue;
    for (const id of ids as string[]) await logFaults(course, id);
    await save(localWrite(key, undefined));
  }
}

/** A game that cannot be judged now goes on waiting. */
export function judgeGames(course: Course): Promise<void> {
  return (judging = judging.then(() => judgeWaiting(course)).catch(() => {}));
}

export interface FinishedGame extends Attempt, Pick<Answer, 'id' | 'card' | 'setup' | 'corrected'> {
  duration?: number;
  /** That of its round, if it has one. */
  day?: string;
  /** The course under which it began, if not the open one. */
  course?: string;
}

/** The game goes into the log under its own id, so it can never count twice. */
export async function keepGame(
  course: Course,
  game: FinishedGame,
  ...others: Write[]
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
  await save(
    { type: 'entry', draft },
    localWrite(`unjudged:${deck}:${game.id}`, [game.id]),
    ...others,
  );
  void judgeGames(course);
}
