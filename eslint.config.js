import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import { createNodeResolver, importX } from 'eslint-plugin-import-x';
import ts from 'typescript-eslint';

const PURE = ['wording', 'training', 'games', 'words'];
const SERVICES = ['storage', 'workers', 'pwa'];

/** The folders of src/ that each folder may import, besides itself. */
const MAY_IMPORT = {
  ui: ['app', ...PURE],
  app: [...SERVICES, ...PURE],
  storage: PURE,
  workers: ['storage', ...PURE],
  pwa: PURE,
  cli: PURE,
  wording: ['training', 'games', 'words'],
  training: [],
  games: ['words'],
  words: [],
};

/** Packages that belong to some folders only. */
const OWNERS = {
  idb: ['storage'],
  preact: ['ui'],
  '@preact': ['ui', 'app'],
  'node:[a-z_]+': ['cli'],
};

const IMPURE_GLOBALS = `window self globalThis document navigator location indexedDB localStorage
  fetch performance crypto process setTimeout setInterval`.split(/\s+/);

// Selectors, because no-restricted-imports does not see import().
const IMPORT =
  ':matches(ImportDeclaration, ImportExpression, ExportAllDeclaration, ExportNamedDeclaration, TSImportType)';
const SLASH = String.raw`\x2f`;

/** Each folder of games/hangman imports only from those before it. */
const HANGMAN_ROOMS = ['rules', 'solver', 'strategies', 'course', 'studies', 'play'];

function layerRules(layer, walls = []) {
  const folders = Object.keys(MAY_IMPORT).filter(
    (other) => other !== layer && !MAY_IMPORT[layer]?.includes(other),
  );
  folders.push(...walls);
  const packages = Object.keys(OWNERS).filter((name) => !OWNERS[name].includes(layer));
  const syntax = [
    {
      selector: `${IMPORT}[source.value=/^[.].*${SLASH}(${folders.join('|')})${SLASH}/]`,
      message: 'This import points the wrong way: see docs/architecture.md.',
    },
    {
      selector: `${IMPORT}[source.value=/^(${packages.join('|')})($|${SLASH})/]`,
      message: 'This package belongs to another layer: see docs/architecture.md.',
    },
  ];
  if (layer in MAY_IMPORT && !PURE.includes(layer)) {
    return { 'no-restricted-syntax': ['error', ...syntax] };
  }
  const message = 'Pure code takes the clock and randomness as arguments.';
  return {
    'no-restricted-globals': ['error', ...IMPURE_GLOBALS],
    'no-restricted-properties': [
      'error',
      { object: 'Date', property: 'now', message },
      { object: 'Math', property: 'random', message },
    ],
    'no-restricted-syntax': [
      'error',
      ...syntax,
      { selector: 'NewExpression[callee.name="Date"][arguments.length=0]', message },
    ],
  };
}

export default defineConfig(
  { ignores: ['dist', 'test-results'] },
  js.configs.recommended,
  ts.configs.recommended,
  {
    files: ['src/**/*.{ts,tsx}'],
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { project: 'tsconfig.json' } },
    rules: { '@typescript-eslint/explicit-module-boundary-types': 'error' },
  },
  {
    files: ['src/**/*.{ts,tsx}'],
    plugins: { 'import-x': importX },
    settings: {
      'import-x/extensions': ['.ts', '.tsx'],
      'import-x/resolver-next': [createNodeResolver({ extensions: ['.ts', '.tsx'] })],
    },
    rules: {
      'import-x/no-cycle': ['error', { ignoreExternal: true }],
      'no-duplicate-imports': 'error',
    },
  },

  { files: ['src/*.ts'], rules: layerRules('shared') },
  Object.keys(MAY_IMPORT).map((layer) => ({
    files: [`src/${layer}/**/*.{ts,tsx}`],
    rules: layerRules(layer),
  })),
  HANGMAN_ROOMS.map((room, index) => ({
    files: [`src/games/hangman/${room}/*.ts`],
    rules: layerRules('games', HANGMAN_ROOMS.slice(index + 1)),
  })),
);
