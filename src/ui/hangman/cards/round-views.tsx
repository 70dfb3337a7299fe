import type { JSX } from 'preact';
import type { HangmanCourse } from '../../../games/hangman/course/course';
import type { CardProps } from '../../game';
import { FinishCard } from './FinishCard';
import { LetterCard } from './LetterCard';

export { Lesson } from './Lesson';

export function Card(props: CardProps<HangmanCourse>): JSX.Element {
  const { prompt } = props.card;
  return prompt.kind === 'letter' ? (
    <LetterCard {...props} node={prompt.node} expected={prompt.letter} />
  ) : (
    <FinishCard {...props} endings={prompt.endings} />
  );
}
