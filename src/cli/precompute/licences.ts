import { readdirSync, readFileSync } from 'node:fs';

const ROOT = new URL('../../../', import.meta.url);

/** The packages whose code is in the built app. Workbox's parts share one licence. */
const BUNDLED = [
  'preact',
  '@preact/signals',
  'idb',
  'ts-fsrs',
  'valibot',
  'comlink',
  'papaparse',
  'workbox-window',
  'uqr',
  'htmlparser2/node_modules/entities',
  'htmlparser2',
  'json5',
  'fflate',
  'read-excel-file',
  'saxen',
  'worker-f',
  'highs',
  'js-yaml',
  'smol-toml',
  '@fontsource-variable/nunito',
];

function licenceIn(folder: URL): string {
  const name = readdirSync(folder).find((file) => file.startsWith('LICENSE'))!;
  return readFileSync(new URL(name, folder), 'utf8').trim();
}

/** For the About page. These licences ask to go with every copy. */
export function licences(): string {
  const parts = BUNDLED.map(
    (name) =>
      `== ${name.replace(/.*node_modules\//, '')} ==\n\n${licenceIn(new URL(`node_modules/${name}/`, ROOT))}`,
  );
  return `${[`== alasa nimi ==\n\n${licenceIn(ROOT)}`, ...parts].join('\n\n')}\n`;
}
