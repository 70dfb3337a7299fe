import type { JSX } from 'preact';
import type { HangmanCourse } from '../../../games/hangman/course/course';
import { missesAt } from '../../../games/hangman/course/tree';
import { meaningQuestion } from '../../../games/hangman/course/word-card';
import type { CardProps } from '../../game';
import { FinishCard } from './FinishCard';
import { FirstGame } from './FirstGame';
import { LetterCard } from './LetterCard';
import { Recap } from './Recap';
import { WordCard } from './WordCard';

export { Lesson } from './Lesson';

export const steps = { game: FirstGame, recap: Recap };

export function Card(props: CardProps<HangmanCourse>): JSX.Element {
  const { prompt } = props.card;
  if (prompt.kind === 'letter')
    return <LetterCard {...props} node={prompt.node} expected={prompt.letter} />;
  if (prompt.kind === 'words')
    return <WordCard {...props} question={prompt.node} missed={missesAt(prompt.node)} />;
  if (prompt.kind === 'meaning')
    return <WordCard {...props} question={meaningQuestion(props.course.list, prompt.word)} />;
  return <FinishCard {...props} endings={prompt.endings} />;
}
