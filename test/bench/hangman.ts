import { spawnSync } from 'node:child_process';
import { cold, duration, sizeRow, timeRow, valueRow, type Inputs } from './measure';

const PLAIN_LIMIT_MS = 20_000;

function plainRow(name: string, list: string) {
  const { ms } = cold('solvePlainly', { args: [list], runs: 1, timeout: PLAIN_LIMIT_MS });
  return {
    name: `${name}, plain solver`,
    result: ms < Infinity ? duration(ms) : `over ${duration(PLAIN_LIMIT_MS)}`,
  };
}

function* webster(path: string) {
  const read = cold('read', { args: [path] });
  yield timeRow(`web2: ${read.value} words read`, read.ms, 3000);
  const peak =
    'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';
  const start = performance.now();
  const { stdout, stderr } = spawnSync(
    process.execPath,
    ['--import', peak, 'dist/cli/main.js', 'hangman', path, '--seconds', '20', '--json'],
    { encoding: 'utf8' },
  );
  yield timeRow('web2: --seconds 20', performance.now() - start, 20_000);
  yield sizeRow('web2: peak memory', Number(stderr.trim().split('\n').at(-1)) / 1024, 1000);
  const bounds = Object.entries(JSON.parse(stdout).lengths).map(
    ([length, bounds]) =>
      `${length}:${bounds.proven ? '' : `${bounds.lowerBound}-`}${bounds.worstCase}`,
  );
  yield { name: 'web2: worst cases', result: bounds.join(' ') };
}

export function* hangman({ web2 }: Inputs) {
  for (const [name, list, expected, targetMs] of [
    ['toki pona', 'toki-pona', '3,4,4,4,2,2,0,0,0', 50],
    ['the 825 words', 'webster-a', '15', 200],
    ['Everyday English', 'everyday-english', '0,7,11,10,8,7,7,4,3,3,2,2,1,1,0,0,0', 3000],
  ] as const) {
    const { ms, megabytes, value } = cold('solve', { args: [list] });
    yield valueRow(`${name}: worst cases, proven`, value, expected);
    yield timeRow(name, ms, targetMs);
    if (list === 'everyday-english') yield sizeRow(`${name}: peak memory`, megabytes, 300);
    yield plainRow(name, list);
  }

  const all = cold('allPositions');
  yield valueRow('all positions: won, lost', all.value, [787_167, 62_867]);
  yield timeRow('all positions', all.ms, 5000);

  for (const [limit, target] of Object.entries({ bytes: 1000, words: 1500, letters: 1000 })) {
    const { ms, value } = cold('refuse', { args: [limit] });
    yield timeRow(`too many ${limit}: ${value}`, value === 'refused' ? ms : Infinity, target);
  }
  for (const kind of ['link', 'workbook']) {
    const { ms, value } = cold('refusePacked', { args: [kind], runs: 1 });
    yield timeRow(
      `a ${kind} that unpacks to 300 MB: ${value}`,
      value === 'refused' ? ms : Infinity,
      1000,
    );
  }
  const nested = cold('refuseNested', { runs: 1 });
  yield timeRow(`a link of nine million nested brackets: ${nested.value}`, nested.ms, 1000);
  if (web2) yield* webster(web2);
}
