import { useSignal } from '@preact/signals';
import { useEffect, useState } from 'preact/hooks';
import { startTask, type Job, type Task } from '../../../app/task';
import { attemptOf, type Outcome } from '../../../course';
import { describeFound } from '../../../wording/round';
import type { CardProps } from '../../game';
import { announce } from '../../shell/announce';
import { useMoveOn } from './pauses';

type Phase<Verdict> =
  | { name: 'asking' }
  | { name: 'right'; aided: boolean }
  | { name: 'judging'; guess: string; task: Task<void> }
  | { name: 'retry'; verdict: Verdict }
  | { name: 'explained'; verdict: Verdict };

interface Judging<Verdict> {
  expected: string;
  hinted?: boolean;
  judge: (guess: string, job: Job) => Promise<Verdict>;
  /** Verdicts that are known already, by guess. */
  ready?: ReadonlyMap<string, Verdict>;
  outcomeOf: (verdict: Verdict) => Outcome;
  /** What an answer that is off course is told, if it may try once more. */
  retryText?: (verdict: Verdict) => string;
}

/** A card with one expected answer, where a solver judges any other. */
export function useJudgedCard<Verdict>(
  { onAttempt, onProvisional, onDone }: Pick<CardProps, 'onAttempt' | 'onProvisional' | 'onDone'>,
  { expected, hinted, judge, ready, outcomeOf, retryText }: Judging<Verdict>,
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
      const aided = hinted || name === 'retry';
      announce(describeFound(aided));
      phase.value = { name: 'right', aided };
      return;
    }
    const conclude = (verdict: Verdict): void => {
      const outcome = outcomeOf(verdict);
      onAttempt(attemptOf(outcome, [guess]));
      const retry = outcome === 'off-course' && name === 'asking' && retryText?.(verdict);
      if (retry) announce(retry);
      phase.value = { name: retry ? 'retry' : 'explained', verdict };
    };
    const known = ready?.get(guess);
    if (known) return conclude(known);
    const task = startTask(async (job) => conclude(await judge(guess, job)));
    onProvisional(attemptOf('costly', [guess]));
    phase.value = { name: 'judging', guess, task };
  };
  return [now, onGuess];
}

/** Judges each guess while the user thinks, one to a task, until one is too slow to judge at once. */
export function useVerdictsAhead<Verdict>(
  guesses: readonly string[],
  judgeAtOnce: (guess: string) => Verdict | undefined,
): ReadonlyMap<string, Verdict> {
  const [verdicts] = useState(() => new Map<string, Verdict>());
  useEffect(() => {
    const judgeNext = (): void => {
      const guess = guesses[verdicts.size];
      const verdict = guess !== undefined && judgeAtOnce(guess);
      if (!verdict) return;
      verdicts.set(guess, verdict);
      timer = setTimeout(judgeNext);
    };
    let timer = setTimeout(judgeNext);
    return () => clearTimeout(timer);
  }, []);
  return verdicts;
}
