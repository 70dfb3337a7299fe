import { parseCardId } from '../../games/hangman/course/card-ids';
import type { Prompt } from '../../games/hangman/course/cards';
import type { HangmanCourse } from '../../games/hangman/course/course';
import { type HangmanUnit, PHRASES_UNIT } from '../../games/hangman/course/lessons';
import { clueFor } from '../../games/hangman/rules/clue';
import { glyphOf, type WordList } from '../../games/hangman/rules/word-list';
import { asQuestion, plural } from '../../text';
import { shownAs } from '../../words/gloss';
import { lettersOf } from '../../words/letters';
import type { CardLabel, CourseText } from '../course-text';
import { COURSE_NAMES } from './course-names';
import { describeMisses, namePattern, spellOut } from './positions';
import { describeNoOrder, warningAbout } from './warnings';

const WORDS_ON_FLASHCARD = 40;

export function deckNameOf(listName: string): string {
  return `${listName} hangman`;
}

export function unitTitle({ id, roots }: HangmanUnit): string {
  if (id === PHRASES_UNIT) return 'Phrases';
  return roots.length > 1 ? `${id} or more` : plural(Number(id), 'letter');
}

function labelOf(id: string, list: WordList): CardLabel {
  const { kind, position } = parseCardId(id);
  if (kind === 'meaning')
    return { title: clueFor(list, position.pattern) ?? position.pattern, detail: 'its word' };
  const asks = { words: 'its words', finish: 'finish the word', rescue: 'from a game' }[kind];
  return {
    title: namePattern(position),
    detail: [describeMisses(position), asks].filter(Boolean).join(', '),
    tiles: lettersOf(position.pattern),
  };
}

function flashcard(prompt: Prompt, list: WordList): [string, string] {
  const formOf = (word: string): string => shownAs(list, word).form;
  if (prompt.kind === 'meaning')
    return [asQuestion(`Which word means "${clueFor(list, prompt.word)}"`), formOf(prompt.word)];
  const { position, letter } = prompt.node;
  if (prompt.kind === 'letter')
    return [`${spellOut(position)}: what's the next guess?`, prompt.letter];
  if (prompt.kind !== 'finish')
    return [`${spellOut(position)}: which words fit?`, prompt.node.words.map(formOf).join(', ')];
  const words = prompt.endings.flatMap((ending) => ending.words);
  return [
    `${spellOut(position)}${letter === null ? '' : `, after ${letter}`}: which words are left to finish?`,
    words.slice(0, WORDS_ON_FLASHCARD).map(formOf).join(', '),
  ];
}

export function hangmanText(course: HangmanCourse): CourseText<HangmanCourse> {
  const { list, strategy, noOrder, lives } = course;
  return {
    deckName: deckNameOf(list.name),
    name: COURSE_NAMES[strategy.id],
    warning: noOrder
      ? `${describeNoOrder(noOrder, lives)} This is Essentials instead.`
      : warningAbout(strategy),
    word: (word) => ({ ...shownAs(list, word), glyph: glyphOf(list, word) }),
    words: list.words,
    card: (id) => labelOf(id, list),
    flashcard: ({ prompt }) => flashcard(prompt, list),
  };
}
