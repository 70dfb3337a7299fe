import { sumBy } from '../../collections';
import type { Sight, WordleCourse } from '../../games/wordle/course';
import { isStockEveryday, specOf } from '../../games/wordle/course-id';
import { parseRows } from '../../games/wordle/score';
import { formatNumber } from '../../text';
import type { CardLabel, CardText, CourseText } from '../course-text';
import { describeLosses } from './openers';
import { speakRow, spellRow } from './rows';

const SIGHT_NAMES: Record<Sight, string> = {
  'all-grey': 'All grey',
  'one-yellow': 'One yellow',
  'more-yellows': '2+ yellows',
  'one-green': 'One green',
  'more-greens': '2+ greens',
};

export function wordleCourseName(id: string): string {
  const spec = specOf(id);
  const { opener, hard, deep } = spec;
  const name = `${hard ? 'hard ' : ''}${deep ? 'whole tree' : 'second guesses'}`;
  if (isStockEveryday(spec)) return `Everyday ${name}`;
  return opener ? `${opener}: ${name}` : name[0]!.toUpperCase() + name.slice(1);
}

export function wordleDeckName({ own }: WordleCourse): string {
  return own ? `${own.name} Wordle` : 'Wordle';
}

/** A lesson is named for when it is needed. */
export function lessonTitle(
  { root }: WordleCourse,
  { stage, part, nodes }: WordleCourse['lessons'][number],
): string {
  if (stage === 'second' && part === 1) return `${root.word}, and its commonest colours`;
  const games = Math.round(root.answers.length / sumBy(nodes, ({ answers }) => answers.length));
  return `${stage === 'second' ? 'Second' : 'Later'} guesses for ${games > 1 ? `one game in ${formatNumber(games)}` : 'most games'}`;
}

export function unitTitle({ sight }: WordleCourse['units'][number]): string {
  return SIGHT_NAMES[sight];
}

function labelOf(id: string): CardLabel {
  const rows = parseRows(id.match(/[a-z]{5}-[012]{5}/g) ?? [])!;
  return {
    title: rows.map(spellRow).join(' ') || 'Opener',
    detail: rows.length > 0 ? `after ${rows.map((row) => row.word).join(', ')}` : '',
    spaced: rows.length > 0,
  };
}

export function wordleText(
  course: WordleCourse,
  ownName?: string,
): CourseText & CardText<WordleCourse> {
  const { id, root } = course;
  return {
    deckName: wordleDeckName(course),
    name: ownName ?? wordleCourseName(id),
    warning: describeLosses(root),
    card: labelOf,
    flashcard: ({ prompt: { rows, word } }) => [
      rows.map(speakRow).join('; ') || 'The opener',
      word,
    ],
  };
}
