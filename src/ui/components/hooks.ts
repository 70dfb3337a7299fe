import type { RefObject } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { startTask, type Job, type Task } from '../../app/task';

/** Runs slow work, again whenever `inputs` change, and cancels it when it is no longer wanted. */
export function useTask<Value>(work: (job: Job) => Promise<Value>, inputs: unknown[]): Task<Value> {
  const task = useMemo(() => startTask(work), inputs);
  useEffect(() => task.cancel, [task]);
  return task;
}

/** Moves the focus to an element when it appears, for keyboards and screen readers. */
export function useAutoFocus<Target extends HTMLElement>(key?: unknown): RefObject<Target | null> {
  const target = useRef<Target>(null);
  useLayoutEffect(() => target.current?.focus({ preventScroll: true }), [key]);
  return target;
}

/** Slow work that a tap starts. A new run, or leaving the screen, cancels the last. */
export function useAction<Value>(): [
  Task<Value> | null,
  (work: (job: Job) => Promise<Value>) => void,
] {
  const [task, setTask] = useState<Task<Value> | null>(null);
  useEffect(() => task?.cancel, [task]);
  return [task, (work) => setTask(startTask(work))];
}

/** Whether `value` has stayed the same for some time. */
export function useSettled(value: unknown, milliseconds: number): boolean {
  const [settled, setSettled] = useState<{ value: unknown } | null>(null);
  useEffect(() => {
    const timer = setTimeout(() => setSettled({ value }), milliseconds);
    return () => clearTimeout(timer);
  }, [value]);
  return settled !== null && settled.value === value;
}
