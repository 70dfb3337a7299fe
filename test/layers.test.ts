import { ESLint } from 'eslint';
import ts from 'typescript-eslint';
import { expect, test } from 'vitest';

// The files are made up, so the type checker cannot know them.
const eslint = new ESLint({ overrideConfig: ts.configs.disableTypeChecked });

async function isRefused(folder: string, code: string) {
  const [{ messages }] = await eslint.lintText(code, { filePath: `src/${folder}/made-up.ts` });
  expect(messages.filter(({ fatal }) => fatal)).toEqual([]);
  return messages.some(({ ruleId }) => ruleId?.startsWith('no-restricted'));
}

const LAYERS = ['ui', 'app', 'storage', 'workers', 'pwa', 'cli', 'training', 'games', 'words'];

test.each([
  ['ui', 'app training games words'],
  ['app', 'storage workers pwa training games words'],
  ['storage', 'training games words'],
  ['workers', 'storage training games words'],
  ['pwa', 'training games words'],
  ['cli', 'training games words'],
  ['training', ''],
  ['games', 'words'],
  ['words', ''],
])('%s may import only: %s', async (layer, expected) => {
  for (const form of [
    `import '%';`,
    `void import('%');`,
    `export * from '%';`,
    `export type A = import('%').A;`,
  ]) {
    const allowed = [];
    for (const other of LAYERS.filter((name) => name !== layer)) {
      if (!(await isRefused(layer, form.replace('%', `../${other}/thing`)))) allowed.push(other);
    }
    expect(allowed.join(' '), form).toBe(expected);
  }
});

test.each([
  ['app', `import 'idb';`],
  ['app', `import 'preact/hooks';`],
  ['games/wordle', `import 'node:fs';`],
  ['games/wordle', `import '../../training/plan';`],
  ['games/wordle', `import '../../wording/wordle/rows';`],
  ['training', `import '../wording/match';`],
  ['wording', `import '../app/clock';`],
  ['games/hangman/rules', `import '../solver/branch';`],
  ['games/hangman/course', `import '../play/review';`],
  ['.', `import './ui/router';`],
  ['training', 'Date.now();'],
  ['training', 'new Date();'],
  ['games', 'Math.random();'],
  ['words', 'document.title;'],
])('%s may not have %s', async (folder, code) => {
  expect(await isRefused(folder, code)).toBe(true);
});
