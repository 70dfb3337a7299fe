import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { startTask } from '../../../app/task';
import type { Job, Task } from '../../../app/task';
import { attemptOf } from '../../../course';
import type { Outcome } from '../../../course';
import type { CardProps } from '../../game';
import { announce } from '../../shell/announce';
import { useMoveOn } from './pauses';

type Phase<Verdict> =
  | { name: 'asking' }
  | { name: 'right' }
  | { name: 'judging'; guess: string; task: Task<void> }
  | { name: 'retry'; verdict: Verdict }
  | { name: 'explained'; verdict: Verdict };

interface Judging<Verdict> {
  expected: string;
  judge: (guess: string, job: Job) => Promise<Verdict>;
  outcomeOf: (verdict: Verdict) => Outcome;
  /** What an answer that is off course is told, if it may try once more. */
  retryText?: (verdict: Verdict) => string;
}

/** A card with one expected answer, where a solver judges any other. */
export function useJudgedCard<Verdict>(
  { onAttempt, onSlip, onDone }: Pick<CardProps, 'onAttempt' | 'onSlip' | 'onDone'>,
  { expected, judge, outcomeOf, retryText }: Judging<Verdict>,
): [Phase<Verdict>, (guess: string) => void] {
  const phase = useSignal<Phase<Verdict>>({ name: 'asking' });
  const now = phase.value;
  useMoveOn(now.name === 'right', onDone);
  useEffect(() => (now.name === 'judging' ? now.task.cancel : undefined), [now]);

  const onGuess = (guess: string): void => {
    const { name } = phase.value;
    if (name !== 'asking' && name !== 'retry') return;
    if (guess === expected) {
      onAttempt(attemptOf('right', [guess]));
      announce('Right');
      phase.value = { name: 'right' };
      return;
    }
    const task = startTask(async (job) => {
      const verdict = await judge(guess, job);
      const outcome = outcomeOf(verdict);
      onAttempt(attemptOf(outcome, [guess]));
      const retry = outcome === 'off-course' && name === 'asking' && retryText?.(verdict);
      if (retry) announce(retry);
      phase.value = { name: retry ? 'retry' : 'explained', verdict };
    });
    onSlip(attemptOf('costly', [guess]));
    phase.value = { name: 'judging', guess, task };
  };
  return [now, onGuess];
}
