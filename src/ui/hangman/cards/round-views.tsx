import type { JSX } from 'preact';
import { attemptOf } from '../../../course';
import type { HangmanCourse } from '../../../games/hangman/course/course';
import { missesAt } from '../../../games/hangman/course/tree';
import { meaningQuestion } from '../../../games/hangman/course/word-card';
import { saves } from '../../../games/hangman/play/faults';
import type { Verdict } from '../../../games/hangman/solver/verdict';
import type { CardProps } from '../../game';
import { Rescue } from '../parts/Rescue';
import { FinishCard } from './FinishCard';
import { FirstGame } from './FirstGame';
import { LetterCard } from './LetterCard';
import { Recap } from './Recap';
import { WordCard } from './WordCard';

export { Lesson } from './Lesson';

export const steps = { game: FirstGame, recap: Recap };

function RescueCard({ course, card, onAttempt, onDone }: CardProps<HangmanCourse>): JSX.Element {
  const onVerdict = (verdict: Verdict): void => {
    const { kind, guess, rival } = verdict;
    onAttempt(
      saves(verdict)
        ? attemptOf('right', [guess.letter])
        : attemptOf(kind === 'losing' ? kind : 'costly', [guess.letter], rival.letter),
    );
  };
  return (
    <Rescue
      course={course}
      node={card.prompt.node}
      onShowWords={() => onAttempt(attemptOf('hinted', []))}
      onVerdict={onVerdict}
      onDone={onDone}
    />
  );
}

export function Card(props: CardProps<HangmanCourse>): JSX.Element {
  const { prompt } = props.card;
  if (prompt.kind === 'letter')
    return <LetterCard {...props} node={prompt.node} expected={prompt.letter} />;
  if (prompt.kind === 'words')
    return <WordCard {...props} question={prompt.node} missed={missesAt(prompt.node)} />;
  if (prompt.kind === 'meaning')
    return <WordCard {...props} question={meaningQuestion(props.course.list, prompt.word)} />;
  if (prompt.kind === 'rescue') return <RescueCard {...props} />;
  return <FinishCard {...props} endings={prompt.endings} />;
}
