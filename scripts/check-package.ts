/** Installs the committed package outside the checkout, in both ways, and runs every command. */
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import manifest from '../package.json' with { type: 'json' };
import { sheetXml, workbook } from '../test/words/workbook';

const EXPECTED: [string, RegExp][] = [
  ['--help', /alasa-nimi kilordle/],
  ['--version', new RegExp(`^${manifest.version}`)],
  ['hangman --json', /"4":\{"words":69,"worstCase":4,"proven":true/],
  ['course essentials', /pattern/],
  ['compare', /Best play/i],
  ['words words.txt', /^jan\ntoki\n$/],
  ['words words.xlsx', /^jan\ntoki\n$/],
  ['wordle', /^salet,\w+,aback$/m],
  ['kilordle --json', /"lowerBound":30/],
];

const root = mkdtempSync(join(tmpdir(), 'alasa-nimi-'));
const run = (cwd: string, file: string, ...args: string[]) =>
  execFileSync(file, args, { cwd, encoding: 'utf8', stdio: 'pipe' });

async function check(name: string, source: string) {
  const folder = join(root, name);
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{}');
  writeFileSync(join(folder, 'words.txt'), 'toki\njan\n');
  writeFileSync(join(folder, 'words.xlsx'), workbook({ Words: sheetXml([['toki'], ['jan']]) }));
  run(folder, 'npm', 'install', '--no-audit', source);
  const command = join(folder, 'node_modules/.bin/alasa-nimi');
  for (const [args, expected] of EXPECTED)
    assert.match(run(folder, command, ...args.split(' ')), expected);

  const server = spawn(command, ['--port', '0'], { cwd: folder });
  try {
    const url = /http\S+/.exec(String(await once(server.stdout, 'data')))![0];
    for (const path of ['', 'sw.js', 'data/toki-pona.json'])
      assert.equal((await fetch(url + path)).status, 200);
  } finally {
    server.kill();
  }
  console.log(`From ${name}: the app is served, and every command works.`);
}

try {
  const tarball = run('.', 'npm', 'pack', '--silent', '--pack-destination', root)
    .trim()
    .split('\n')
    .at(-1)!;
  await check('tarball', join(root, tarball));
  await check('git', `git+${pathToFileURL(process.cwd())}`);
} finally {
  rmSync(root, { recursive: true });
}
