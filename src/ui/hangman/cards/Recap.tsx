import type { JSX } from 'preact';
import { studyOf } from '../../../app/deck/study';
import { cardIn, isRescue } from '../../../course';
import { chainAt } from '../../../games/hangman/course/chains';
import type { HangmanCourse } from '../../../games/hangman/course/course';
import { confusedWith, type HangmanCard } from '../../../games/hangman/course/habits';
import type { StepProps } from '../../game';
import { RecapFrame } from '../../screens/round/Recap';
import { Place } from '../parts/Board';
import { Mnemonic } from '../parts/Chain';
import { Glosses } from '../parts/Glosses';
import { CourseRule } from './LetterCard';
import { FoundWord } from './WordCard';
import './cards.css';
import './word-card.css';

function Taught({
  course,
  card: { prompt },
}: {
  course: HangmanCourse;
  card: HangmanCard;
}): JSX.Element {
  const { node } = prompt;
  if (prompt.kind === 'meaning')
    return (
      <ul>
        <FoundWord list={course.list} word={prompt.word} />
      </ul>
    );
  const words =
    prompt.kind === 'finish' ? prompt.endings.flatMap((ending) => ending.words) : node.words;
  return (
    <>
      <Place position={node.position} />
      {prompt.kind === 'letter' ? (
        <>
          <CourseRule course={course} node={node} />
          <Mnemonic course={course} chain={chainAt(course, node)} />
        </>
      ) : (
        <Glosses list={course.list} words={words} />
      )}
    </>
  );
}

/** The answer to a card that keeps being missed, beside the card that its wrong answer is right for. */
export function Recap({ course, id, ...frame }: StepProps<HangmanCourse>): JSX.Element {
  const card = cardIn(course, id)!;
  const { states } = studyOf(course);
  const { instead, targets } = states.get(id) ?? {};
  const other = instead && confusedWith(course, card, instead, (met) => states.has(met));
  return (
    <RecapFrame {...frame}>
      <Taught course={course} card={card} />
      {isRescue(id) && targets?.missed && (
        <p>
          The letter to play is <b>{targets.missed}</b>.
        </p>
      )}
      {other && (
        <>
          <h2>You gave {instead}, which belongs here</h2>
          <Taught course={course} card={other} />
        </>
      )}
    </RecapFrame>
  );
}
