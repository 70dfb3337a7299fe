import type { JSX } from 'preact';
import { studyOf } from '../../../app/deck/study';
import { cardIn } from '../../../course';
import { parseCardId } from '../../../games/hangman/course/card-ids';
import { type Prompt, rescueId } from '../../../games/hangman/course/cards';
import { chainAt, missesAt } from '../../../games/hangman/course/chains';
import type { HangmanCourse } from '../../../games/hangman/course/course';
import { confusedWith, type HangmanCard } from '../../../games/hangman/course/habits';
import { RESORT_LESSON } from '../../../games/hangman/course/last-resort-cards';
import type { TreeNode } from '../../../games/hangman/course/tree';
import { meaningQuestion } from '../../../games/hangman/course/word-card';
import { clueFor } from '../../../games/hangman/rules/clue';
import { hasBlank, type Position } from '../../../games/hangman/rules/position';
import type { WordList } from '../../../games/hangman/rules/word-list';
import type { CardLabel, CardText } from '../../../wording/course-text';
import { describeMisses, namePattern, spellOut } from '../../../wording/hangman/positions';
import { asQuestion } from '../../../wording/phrasing';
import { shownAs } from '../../../words/gloss';
import { lettersOf } from '../../../words/spelling/letters';
import type { CardProps, StepProps } from '../../game';
import { RecapFrame } from '../../screens/round/PlainRecap';
import { Place } from '../parts/Board';
import { Mnemonic } from '../parts/Chain';
import { Glosses } from '../parts/Glosses';
import { FinishCard } from './FinishCard';
import { ResortSummary, RowCard, StuckCard } from './LastResort';
import { CourseRule, LetterCard } from './LetterCard';
import { RescueCard } from './RescueCard';
import { WordCard } from './WordCard';

const WORDS_ON_FLASHCARD = 40;

/** All that the app needs to know of one kind of card. */
interface Kind<Asked> {
  view: (prompt: Asked, props: CardProps<HangmanCourse>) => JSX.Element;
  /** What is taught again after repeated misses. Null for a card that asks for words, which have lessons. */
  recap: ((prompt: Asked, course: HangmanCourse) => JSX.Element) | null;
  /** Its name in lists, which must not give the answer away. */
  label: (position: Position, list: WordList) => CardLabel;
  /** Its Anki card: the front, and the words or letters of the back. */
  flashcard: (prompt: Asked, list: WordList) => [string, string[]];
}

function positionLabel(asks?: string): (position: Position) => CardLabel {
  return (position) => ({
    title: namePattern(position),
    detail: [describeMisses(position), asks].filter(Boolean).join(', '),
    tiles: lettersOf(position.pattern),
  });
}

function meaningLabel(spelling: string, list: WordList): CardLabel {
  const word = list.respelled?.get(spelling) ?? spelling;
  return { title: clueFor(list, word) ?? word, detail: 'its word' };
}

function wordsAt({ position }: TreeNode, words: string[], { list }: HangmanCourse): JSX.Element {
  return (
    <>
      <Place position={position} />
      <Glosses list={list} words={words} />
    </>
  );
}

function wordsLeft({ endings }: { endings: TreeNode[] }): string[] {
  return endings.flatMap(({ words }) => words);
}

const KINDS: { [Asked in Prompt as Asked['kind']]: Kind<Asked> } = {
  letter: {
    view: ({ node, letter }, props) => <LetterCard {...props} node={node} expected={letter} />,
    recap: ({ node }, course) => (
      <>
        <Place position={node.position} />
        <CourseRule course={course} node={node} />
        <Mnemonic course={course} chain={chainAt(course, node)} />
      </>
    ),
    label: positionLabel(),
    flashcard: ({ node, letter }) => [
      `${spellOut(node.position)}: what's the next guess?`,
      [letter],
    ],
  },
  words: {
    view: ({ node }, props) => {
      const hidesCount = props.card.asks!.every((word) => props.words.get(word)?.known);
      return <WordCard {...props} question={{ ...node, hidesCount }} missed={missesAt(node)} />;
    },
    recap: null,
    label: positionLabel('its words'),
    flashcard: ({ node }) => [`${spellOut(node.position)}: which words fit?`, node.words],
  },
  meaning: {
    view: ({ word }, props) => (
      <WordCard {...props} question={meaningQuestion(props.course.list, word)} />
    ),
    recap: null,
    label: ({ pattern }, list) => meaningLabel(pattern, list),
    flashcard: ({ word }, list) => [
      asQuestion(`Which word means "${clueFor(list, word)}"`),
      [word],
    ],
  },
  forgot: {
    view: ({ node, word }, props) =>
      hasBlank(node.position) ? (
        <WordCard {...props} question={node} missed={lettersOf(node.position.missed)} />
      ) : (
        <WordCard {...props} question={meaningQuestion(props.course.list, word)} />
      ),
    recap: null,
    label: (position, list) =>
      hasBlank(position)
        ? positionLabel('its word')(position)
        : meaningLabel(position.pattern, list),
    flashcard: ({ node }) => [`${spellOut(node.position)}: which word fits?`, node.words],
  },
  finish: {
    view: ({ endings }, props) => <FinishCard {...props} endings={endings} />,
    recap: (prompt, course) => wordsAt(prompt.node, wordsLeft(prompt), course),
    label: positionLabel('finish the word'),
    flashcard: ({ node: { position, letter }, endings }) => [
      `${spellOut(position)}${letter === null ? '' : `, after ${letter}`}: which words are left to finish?`,
      wordsLeft({ endings }).slice(0, WORDS_ON_FLASHCARD),
    ],
  },
  row: {
    view: (prompt, props) => <RowCard {...props} {...prompt} />,
    recap: (_, course) => <ResortSummary course={course} />,
    label: ({ pattern: row }) => ({ title: 'The last resort', detail: `its ${row}` }),
    flashcard: ({ node, answer }) => [
      `The last resort: its ${node.position.pattern}, in order?`,
      lettersOf(answer),
    ],
  },
  stuck: {
    view: (prompt, props) => <StuckCard {...props} {...prompt} />,
    recap: (_, course) => <ResortSummary course={course} />,
    label: positionLabel('the last resort'),
    flashcard: ({ node, answer }) => [
      `${spellOut(node.position)}: no word comes to mind. What next?`,
      [answer],
    ],
  },
  rescue: {
    view: ({ node }, props) => <RescueCard {...props} node={node} />,
    recap: ({ node }, course) => {
      const letter =
        node.letter ?? studyOf(course).states.get(rescueId(node.position))?.targets.missed;
      return (
        <>
          {wordsAt(node, node.words, course)}
          {letter && (
            <p>
              The letter to play is <b>{letter}</b>.
            </p>
          )}
        </>
      );
    },
    label: positionLabel('from a game'),
    flashcard: ({ node }) => [`${spellOut(node.position)}: which words fit?`, node.words],
  },
};

/** Undefined for a game, and for a card of a later version. */
function kindOf(id: string): Kind<Prompt> | undefined {
  const { kind } = parseCardId(id);
  return Object.hasOwn(KINDS, kind) ? (KINDS[kind as Prompt['kind']] as Kind<Prompt>) : undefined;
}

export function Card(props: CardProps<HangmanCourse>): JSX.Element {
  return kindOf(props.card.id)!.view(props.card.prompt, props);
}

/** The answer to a card that keeps being missed, beside the card that its wrong answer is right for. */
export function Recap({ course, id, ...frame }: StepProps<HangmanCourse>): JSX.Element {
  const card = cardIn(course, id)!;
  const { states } = studyOf(course);
  const instead = states.get(id)?.instead;
  const other = instead && confusedWith(course, card, instead, (met) => states.has(met));
  const taught = (each: HangmanCard): JSX.Element => kindOf(each.id)!.recap!(each.prompt, course);
  return (
    <RecapFrame {...frame}>
      {taught(card)}
      {other && [<h2>You gave {instead}, which belongs here</h2>, taught(other)]}
    </RecapFrame>
  );
}

export function cardText({ list }: HangmanCourse): CardText<HangmanCourse> {
  return {
    card: (id) => (kindOf(id)?.label ?? positionLabel())(parseCardId(id).position, list),
    flashcard({ id, prompt, isPosition, lesson }) {
      const [front, back] = kindOf(id)!.flashcard(prompt, list);
      return [
        front,
        back
          .map((word) =>
            isPosition || lesson === RESORT_LESSON.id ? word : shownAs(list, word).form,
          )
          .join(', '),
      ];
    },
  };
}
