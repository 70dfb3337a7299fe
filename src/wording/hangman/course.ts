import type { HangmanCourse, Prompt } from '../../games/hangman/course/course';
import type { HangmanUnit } from '../../games/hangman/course/lessons';
import { hasBlank, isAllBlank } from '../../games/hangman/rules/position';
import { isCourseId } from '../../games/hangman/strategies/strategy';
import { plural } from '../../text';
import type { CourseText } from '../course-text';
import { describeMisses, namePattern, spellOut } from './positions';
import { COURSE_NAMES, warningAbout } from './promises';

const WORDS_ON_FLASHCARD = 40;

export function deckNameOf(listName: string): string {
  return `${listName} hangman`;
}

export function unitTitle({ id, roots }: HangmanUnit): string {
  return roots.length > 1 ? `${id} or more` : plural(Number(id), 'letter');
}

function flashcard(prompt: Prompt): [string, string] {
  const { position, letter } = prompt.node;
  if (prompt.kind === 'letter')
    return [`${spellOut(position)}: what's the next guess?`, prompt.letter];
  const words = prompt.endings.flatMap((ending) => ending.words);
  return [
    `${spellOut(position)}${letter === null ? '' : `, after ${letter}`}: which words are left to finish?`,
    words.slice(0, WORDS_ON_FLASHCARD).join(', '),
  ];
}

export function hangmanText({ list, strategy, shorter }: HangmanCourse): CourseText<HangmanCourse> {
  return {
    deckName: deckNameOf(list.name),
    goalNoun: 'words',
    name: COURSE_NAMES[strategy.id],
    shorterName: isCourseId(shorter) ? COURSE_NAMES[shorter] : undefined,
    warning: warningAbout(strategy),
    unit: unitTitle,
    card: ({
      prompt: {
        kind,
        node: { position },
      },
    }) => ({
      title: namePattern(position),
      detail: [describeMisses(position), kind === 'finish' && 'endings'].filter(Boolean).join(', '),
      spaced: !isAllBlank(position) && hasBlank(position),
    }),
    flashcard: ({ prompt }) => flashcard(prompt),
  };
}
