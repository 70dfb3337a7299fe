import type { JSX } from 'preact';
import { attemptOf } from '../../../course';
import type { HangmanCourse } from '../../../games/hangman/course/course';
import type { TreeNode } from '../../../games/hangman/course/tree';
import { saves } from '../../../games/hangman/play/faults';
import type { Verdict } from '../../../games/hangman/solver/verdict';
import type { CardProps } from '../../game';
import { Rescue } from '../parts/Rescue';

type Props = CardProps<HangmanCourse> & { node: TreeNode };

export function RescueCard({ course, node, onAttempt, onDone }: Props): JSX.Element {
  const onVerdict = (verdict: Verdict): void => {
    const { kind, guess, rival } = verdict;
    onAttempt(
      saves(verdict)
        ? attemptOf('right', [guess.letter])
        : attemptOf(kind === 'losing' ? kind : 'costly', [guess.letter], rival.letter),
    );
  };
  const onShowWords = (): void => onAttempt(attemptOf('hinted', []));
  return (
    <Rescue
      course={course}
      node={node}
      onShowWords={onShowWords}
      onVerdict={onVerdict}
      onDone={onDone}
    />
  );
}
