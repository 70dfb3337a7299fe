import type { JSX } from 'preact';
import { useTask } from '../hooks';
import { Failure, Spinner } from './TaskStatus';

const loaded = new WeakMap<() => Promise<unknown>, unknown>();

async function loadOnce<Module>(load: () => Promise<Module>): Promise<void> {
  if (!loaded.has(load)) loaded.set(load, await load());
}

export function preload(load: () => Promise<unknown>): void {
  // If this fails, the screen that needs the module will try again and say so.
  loadOnce(load).catch(() => {});
}

interface Props<Module> {
  /** Must be the same function on every render. */
  load: () => Promise<Module>;
  children: (module: Module) => JSX.Element;
  /** For an aside, which shows nothing until it is there. */
  quiet?: boolean;
}

export function Lazy<Module>({ load, children, quiet }: Props<Module>): JSX.Element | null {
  const task = useTask(() => loadOnce(load), [load]);
  if (loaded.has(load)) return children(loaded.get(load) as Module);
  // Read even when quiet, because reading it is what renders this again once the module is there.
  const failed = task.state.value.status === 'failed';
  if (quiet) return null;
  return failed ? (
    <div class="page">
      <Failure message="This part of the app could not be loaded. Check the connection, then reload." />
    </div>
  ) : (
    <Spinner />
  );
}
