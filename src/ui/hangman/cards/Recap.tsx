import type { JSX } from 'preact';
import { chainAt } from '../../../games/hangman/course/chains';
import type { HangmanCourse } from '../../../games/hangman/course/course';
import type { StepProps } from '../../game';
import { RecapFrame } from '../../screens/round/Recap';
import { Place } from '../parts/Board';
import { Mnemonic } from '../parts/Chain';
import { Glosses } from '../parts/Glosses';
import { CourseRule } from './LetterCard';
import { FoundWord } from './WordCard';
import './cards.css';
import './word-card.css';

/** The answer to a card that was missed again and again. */
export function Recap({ course, id, onDone }: StepProps<HangmanCourse>): JSX.Element {
  const { prompt } = course.cards.find((card) => card.id === id)!;
  const { node } = prompt;
  const words =
    prompt.kind === 'finish'
      ? prompt.endings.flatMap((ending) => ending.words)
      : prompt.kind === 'meaning'
        ? [prompt.word]
        : node.words;
  return (
    <RecapFrame onDone={onDone}>
      {' '}
      {prompt.kind !== 'meaning' && <Place position={node.position} />}
      {prompt.kind === 'letter' && (
        <>
          <CourseRule course={course} node={node} />
          <Mnemonic course={course} chain={chainAt(course, node)} />
        </>
      )}
      {(prompt.kind === 'words' || prompt.kind === 'meaning') && (
        <ul class="column close">
          {words.map((word) => (
            <FoundWord list={course.list} word={word} />
          ))}
        </ul>
      )}
      {prompt.kind === 'finish' && <Glosses list={course.list} words={words} />}{' '}
    </RecapFrame>
  );
}
