import { readdirSync, readFileSync } from 'node:fs';
import preact from '@preact/preset-vite';
import { defineConfig } from 'vite';
import type { Plugin, UserConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import manifest from './package.json' with { type: 'json' };
import { CONTENT_SECURITY_POLICY } from './src/cli/server/policy.ts';
import { hashText } from './src/text.ts';

const DATA = new URL('public/data/', import.meta.url);
const PAPER = '#fbf8ef';
/** What is loaded as soon as Today is up. */
const EVERY_VISIT = /(chunks.round|store.writer|upkeep)\.ts$/;

const define = {
  APP_VERSION: JSON.stringify(manifest.version),
  SHIPPED_HASHES: JSON.stringify(
    Object.fromEntries(
      readdirSync(DATA).map((name) => [name, hashText(readFileSync(new URL(name, DATA), 'utf8'))]),
    ),
  ),
};

/** Static hosts set no headers, so the built page carries the policy itself. */
const policyTag: Plugin = {
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: (html) =>
    html.replace(
      '<title>',
      `<meta http-equiv="Content-Security-Policy" content="${CONTENT_SECURITY_POLICY}" />\n    <title>`,
    ),
};

/** Messengers take only a whole address for a link's picture, so the build must be told its own. */
const previewTags: Plugin = {
  name: 'link-preview',
  transformIndexHtml() {
    if (!process.env.ALASA_NIMI_URL) return [];
    const address = process.env.ALASA_NIMI_URL.replace(/\/?$/, '/');
    return [
      { property: 'og:image', content: new URL('screenshots/preview.png', address).href },
      { name: 'twitter:card', content: 'summary_large_image' },
    ].map((attrs) => ({ tag: 'meta', attrs, injectTo: 'head' }));
  },
};

const app: UserConfig = {
  base: './',
  define,
  build: {
    outDir: 'dist/app',
    assetsInlineLimit: 0,
    // Later chunks come from the precache, and a list of them all would weigh on the first screen.
    modulePreload: false,
    rolldownOptions: {
      output: {
        codeSplitting: {
          // Left alone they are over a hundred files, which the service worker fetches one by one.
          // Each group takes whatever it imports that no earlier group has.
          groups: [
            { name: 'index', tags: ['$initial'] },
            { name: 'round', test: EVERY_VISIT },
            { name: 'screens', test: /src.(ui|app|storage).(?!word|kilordle|chunks.word)/ },
            { name: 'word-games', test: /src.*(wordle|kilordle|word-games)/ },
          ],
        },
      },
    },
  },
  // highs imports a module of Node's, but only when it runs there.
  worker: {
    format: 'es',
    rolldownOptions: {
      external: ['node:module'],
      checks: { ineffectiveDynamicImport: false },
      // Safari runs a worker's entry again if a lazy chunk imports it, so what they share stands apart.
      output: {
        codeSplitting: {
          groups: [{ name: 'reader', tags: ['$initial'], test: /src.words.(?!spelling)/ }],
        },
      },
    },
  },
  plugins: [
    preact(),
    policyTag,
    previewTags,
    VitePWA({
      registerType: 'prompt',
      injectRegister: false,
      includeManifestIcons: false,
      manifest: {
        name: 'alasa nimi',
        short_name: 'alasa nimi',
        description: manifest.description,
        start_url: './',
        scope: './',
        display: 'standalone',
        background_color: PAPER,
        theme_color: PAPER,
        categories: ['education', 'games'],
        shortcuts: [
          { name: "Today's round", url: './#/round' },
          { name: 'Play', url: './#/play' },
          { name: 'Challenge a friend', url: './#/new-challenge' },
        ],
        screenshots: ['today', 'lesson', 'words'].map((name) => ({
          src: `screenshots/${name}.png`,
          sizes: '360x640',
          type: 'image/png',
          form_factor: 'narrow',
        })),
        icons: [
          { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
          { src: 'icon-maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
        ],
      },
      strategies: 'injectManifest',
      srcDir: 'src/pwa',
      filename: 'sw.ts',
      injectManifest: {
        rollupFormat: 'iife',
        buildPlugins: { vite: [{ name: 'quiet', config: () => ({ logLevel: 'warn' }) }] },
        globPatterns: ['**/*.{html,js,css,json,txt,svg,png,woff2}'],
        // The browser keeps its own copy of the large icons when it installs the app.
        globIgnores: ['assets/highs-*', 'screenshots/*', 'icon-512.png', 'icon-maskable.png'],
      },
    }),
  ],
};

const commandLine: UserConfig = {
  define,
  publicDir: false,
  // highs finds its WebAssembly beside itself, so it stays in its own package.
  ssr: { noExternal: true, external: ['highs'] },
  build: { outDir: 'dist/cli', target: 'node20', rolldownOptions: { input: 'src/cli/main.ts' } },
};

export default defineConfig(({ isSsrBuild }) => (isSsrBuild ? commandLine : app));
