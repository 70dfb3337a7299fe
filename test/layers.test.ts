import { ESLint } from 'eslint';
import ts from 'typescript-eslint';
import { expect, test } from 'vitest';
import { chunks } from '../src/collections';

// The files are made up, so the type checker cannot know them.
const eslint = new ESLint({
  overrideConfig: [ts.configs.disableTypeChecked, { rules: { 'import-x/no-cycle': 'off' } }],
});

/** Whether each line is refused. They are linted together, as each run of ESLint is slow. */
async function refusals(folder: string, lines: string[]) {
  const [{ messages }] = await eslint.lintText(lines.join('\n'), {
    filePath: `src/${folder}/made-up.ts`,
  });
  expect(messages.filter(({ fatal }) => fatal)).toEqual([]);
  return lines.map((_, index) =>
    messages.some(({ ruleId, line }) => line === index + 1 && ruleId?.startsWith('no-restricted')),
  );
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
  const others = LAYERS.filter((name) => name !== layer);
  const forms = [
    `import '%';`,
    `void import('%');`,
    `export * from '%';`,
    `export type A = import('%').A;`,
  ];
  const lines = forms.flatMap((form) =>
    others.map((other) => form.replace('%', `../${other}/thing`)),
  );
  const allowed = chunks(await refusals(layer, lines), others.length).map((refused) =>
    others.filter((_, index) => !refused[index]).join(' '),
  );
  expect(allowed).toEqual(forms.map(() => expected));
});

test('a cycle is refused even if it goes through a lazy import', async () => {
  const config = await new ESLint().calculateConfigForFile('src/ui/games.ts');
  expect(config.rules['import-x/no-cycle']).toMatchObject([2, { ignoreExternal: true }]);
  expect(config.rules['import-x/no-cycle'][1].allowUnsafeDynamicCyclicDependency).toBeFalsy();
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
  expect(await refusals(folder, [code])).toEqual([true]);
});
