import { isRescue, type Attempt, type Course, type GameFault } from '../../course';
import type { Companion } from '../../storage/local';
import type { Answer } from '../../training/log';
import { planDay } from '../../training/schedule/plan';
import { stamp } from '../clock';
import { studyOf } from '../deck/study';
import { save, saveLocal } from '../store/outbox';
import { loadLocal } from '../store/pending';
import { statesOf } from '../store/states';
import type { Job } from '../task';
import { faultId, loadGames } from './kept';

/** A finished game goes into the log at once. Its faults follow when the solver has found them. */

type FindFaults = (
  course: Course,
  game: Answer,
  asked: (card: string) => boolean,
  job: Job,
) => Promise<GameFault[]>;

/** By the part of a deck's id that comes before the slash. */
const JUDGES: Record<string, () => Promise<{ findFaults: FindFaults }>> = {
  hangman: () => import('../hangman/review'),
  wordle: () => import('../wordle/faults'),
};

const UNWATCHED: Job = { signal: new AbortController().signal, report: () => {} };

let judging = Promise.resolve();

/** The ids of the deck's games that wait to be judged. They outlive the app. */
async function waitingIn(deck: string): Promise<string[]> {
  const ids = await loadLocal(`unjudged:${deck}`);
  return Array.isArray(ids) ? (ids as string[]) : [];
}

function logFault(
  course: Course,
  game: string,
  { turn, card, attempt, isMiss }: GameFault,
): Promise<void> {
  const { left } = planDay(studyOf(course));
  // A new rescue card joins the day's work, unless that is done.
  const due = isMiss && left.some(({ id }) => isRescue(card) || id === card);
  const draft: Answer = {
    ...stamp(),
    ...attempt,
    ...(due && { due }),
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

async function judgeWaiting(course: Course): Promise<void> {
  const { deck } = course;
  const find = async (id: string): Promise<Answer | undefined> =>
    (await loadGames(deck)).find((game) => game.id === id);
  for (const id of await waitingIn(deck)) {
    const [game, judge] = await Promise.all([find(id), JUDGES[deck.split('/')[0]!]?.()]);
    const asked = (card: string): boolean => statesOf(deck).has(card);
    const faults = game && judge ? await judge.findFaults(course, game, asked, UNWATCHED) : [];
    // It may have been removed while the solver ran.
    if (await find(id)) for (const fault of faults) await logFault(course, id, fault);
    await saveLocal(
      `unjudged:${deck}`,
      (await waitingIn(deck)).filter((other) => other !== id),
    );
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
  await saveLocal(`unjudged:${deck}`, [...(await waitingIn(deck)), game.id]);
  await saved;
  void judgeGames(course);
}
