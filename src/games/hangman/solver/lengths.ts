import { isProven, type Bounds } from '../../effort';
import type { Branch } from './branch';

const FIRST_STEPS = 50_000;

/**
 * The worst case of every opening. The lengths take turns, so that a hard one cannot use up all
 * the time. `report` hears the bounds whenever they may have moved.
 */
export function solveOpenings(
  openings: readonly Branch[],
  report?: (bounds: Bounds[]) => void,
): Bounds[] {
  const bounds = openings.map(({ solver, set }) => solver.quickBounds(set));
  for (let steps = FIRST_STEPS; !bounds.every(isProven); steps *= 2) {
    for (const [index, { solver, set }] of openings.entries()) {
      if (isProven(bounds[index]!)) continue;
      report?.(bounds);
      if (solver.effort.timeUp()) return bounds;
      bounds[index] = solver.narrow(set, bounds[index]!, steps);
    }
  }
  return bounds;
}
