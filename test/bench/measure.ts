import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export interface Row {
  name: string;
  result: string;
  target?: string;
  met?: boolean;
}

/** Paths of lists that are not shipped. A benchmark that lacks one skips those rows. */
export interface Inputs {
  web2?: string;
  answers?: string;
  guesses?: string;
  /** A built checkout of another commit, to time proofs against. */
  against?: string;
}

export function quantile(values: number[], share: number) {
  return [...values].sort((a, b) => a - b)[Math.ceil(share * values.length) - 1];
}

export const median = (values: number[]) => quantile(values, 0.5);

export function duration(ms: number) {
  return ms < 1000 ? `${Math.round(ms)} ms` : `${(ms / 1000).toFixed(2)} s`;
}

export function timeRow(name: string, ms: number, targetMs?: number): Row {
  const row = { name, result: duration(ms) };
  return targetMs === undefined ? row : { ...row, target: duration(targetMs), met: ms <= targetMs };
}

export function sizeRow(name: string, megabytes: number, target: number): Row {
  return {
    name,
    result: `${Math.round(megabytes)} MB`,
    target: `${target} MB`,
    met: megabytes <= target,
  };
}

export function valueRow(name: string, value: unknown, expected: unknown): Row {
  return {
    name,
    result: String(value),
    target: String(expected),
    met: String(value) === String(expected),
  };
}

/** Runs a case of cases.ts in new processes, so that it meets a cold JIT and has its own peak memory. */
export function cold(name: string, { runs = 3, args = [] as string[], timeout = 300_000 } = {}) {
  const script = fileURLToPath(new URL('cases.ts', import.meta.url));
  const results: { ms: number; megabytes: number; value: unknown }[] = [];
  for (let run = 0; run < runs; run++) {
    const { stdout, stderr, status, signal } = spawnSync(
      process.execPath,
      ['--import', 'tsx', script, name, ...args],
      { encoding: 'utf8', timeout },
    );
    if (signal === 'SIGTERM') return { ms: Infinity, megabytes: NaN, value: 'stopped' };
    if (status !== 0) throw new Error(stderr);
    results.push(JSON.parse(stdout));
  }
  return {
    ms: median(results.map(({ ms }) => ms)),
    megabytes: Math.max(...results.map(({ megabytes }) => megabytes)),
    value: results[0].value,
  };
}
