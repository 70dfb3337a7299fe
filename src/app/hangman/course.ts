import { makeCourse, TOKI_PONA_DECK } from '../../games/hangman/course/course';
import type { HangmanCourse } from '../../games/hangman/course/course';
import { applyRules, isStandard, readRules } from '../../games/hangman/rules/house-rules';
import type { WordList } from '../../games/hangman/rules/word-list';
import type { CourseId, Strategy } from '../../games/hangman/strategies/strategy';
import type { CourseRequest } from '../deck/choice';
import { isShipped, loadShipped, loadShippedJson } from '../deck/shipped';
import type { Job } from '../task';

function listIdOf(deck: string): string {
  return deck.slice(deck.indexOf('/') + 1);
}

/** The first is the default. */
export function coursesOf(deck: string): [CourseId, ...CourseId[]] {
  return deck === TOKI_PONA_DECK ? ['classic', 'optimal', 'essentials'] : ['optimal', 'essentials'];
}

export function chosenCourse({ deck, course }: CourseRequest): CourseId {
  const offered = coursesOf(deck);
  return offered.find((id) => id === course) ?? offered[0];
}

/** A deck's words before house rules. */
export async function loadList(deck: string): Promise<WordList> {
  const id = listIdOf(deck);
  if (isShipped(`${id}.json`)) return loadShippedJson<WordList>(`${id}.json`);
  return (await import('./user-list')).loadUserWords(id);
}

export async function loadCourse(request: CourseRequest, job: Job): Promise<HangmanCourse> {
  const { deck } = request;
  const id = chosenCourse(request);
  const rules = readRules(request.rules);
  const file = `${listIdOf(deck)}.${id}.json`;
  const [base, shipped] = await Promise.all([
    loadList(deck),
    isStandard(rules) && isShipped(file) ? loadShippedJson<Strategy>(file) : undefined,
  ]);
  const list = applyRules(base, rules);
  const strategy =
    shipped ??
    (await (await import('./solved')).solvedStrategy(deck, id, list.words, rules.lives, job));
  return makeCourse(deck, list, strategy);
}

export async function cacheTokiPonaTrees(): Promise<void> {
  await Promise.all(coursesOf(TOKI_PONA_DECK).map((id) => loadShipped(`toki-pona.${id}.json`)));
}
