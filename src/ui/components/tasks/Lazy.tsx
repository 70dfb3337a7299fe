import type { JSX } from 'preact';
import { useTask } from '../hooks';
import { Failure, Spinner } from './TaskStatus';

const loaded = new WeakMap<() => Promise<unknown>, unknown>();

export async function loadOnce<Module>(load: () => Promise<Module>): Promise<Module> {
  if (!loaded.has(load)) loaded.set(load, await load());
  return loaded.get(load) as Module;
}

export function loadedBy<Module>(load: () => Promise<Module>): Module | undefined {
  return loaded.get(load) as Module | undefined;
}

interface Props<Module> {
  /** Must be the same function on every render. */
  load: () => Promise<Module>;
  children: (module: Module) => JSX.Element | undefined;
  /** For an aside, which shows nothing until it is there. */
  quiet?: boolean;
}

export function Lazy<Module>({
  load,
  children,
  quiet,
}: Props<Module>): JSX.Element | null | undefined {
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
