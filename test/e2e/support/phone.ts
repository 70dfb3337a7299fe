import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import {
  type Browser,
  type BrowserContext,
  chromium,
  expect,
  type Page,
  test as base,
} from '@playwright/test';
import { launchOptions } from '../../../scripts/chromium';
import { DOUBLE_TAP_MS, RIGHT_PAUSE_MS } from '../../../src/ui/components/stage/pauses';
import { FULL } from '../../full';
import { Site } from './site';

type LaunchOptions = NonNullable<Parameters<typeof chromium.launchPersistentContext>[1]>;

/**
 * In the page. The app's two pauses are for people, so they pass at once, unless a test sets
 * `pauses` in sessionStorage: to `real`, or to `held`, which keeps "Right" up until `moveOn()`.
 */
const SKIP_PAUSES = `{
  const start = setTimeout;
  window.setTimeout = (run, ms, ...rest) => {
    if (ms !== ${RIGHT_PAUSE_MS} && ms !== ${DOUBLE_TAP_MS}) return start(run, ms, ...rest);
    if (sessionStorage.pauses === 'held' && ms === ${RIGHT_PAUSE_MS}) return (window.moveOn = run), 0;
    return start(run, sessionStorage.pauses === 'real' ? ms : 0);
  };
}`;

/**
 * A real browser at phone size. On a shared browser it is a context of its own, without the app's
 * pauses. With `keepsData` it has a browser and a profile to itself, and can be restarted.
 */
export class Phone {
  readonly site = new Site();
  /** Uncaught errors, policy violations and requests to other origins. */
  readonly problems: string[] = [];
  context!: BrowserContext;
  page!: Page;
  keepsData: boolean;
  wholeBrowser: boolean;
  private profile?: string;
  private options: LaunchOptions = {};

  constructor(private readonly shared?: Browser) {
    this.keepsData = this.wholeBrowser = !shared;
  }

  get url() {
    return this.site.url;
  }

  serve(root?: string, host?: string) {
    return this.site.start(root, host);
  }

  stopServer() {
    return this.site.stop();
  }

  async launch(options = this.options) {
    this.options = options;
    if (!this.url) await this.serve();
    const device = {
      viewport: { width: 360, height: 640 },
      hasTouch: true,
      isMobile: true,
      // A tap waits for its target to stop moving.
      reducedMotion: this.shared && ('reduce' as const),
      ...options,
    };
    this.context = this.keepsData
      ? await chromium.launchPersistentContext(
          (this.profile ??= mkdtempSync(join(tmpdir(), 'alasa-nimi-'))),
          { ...device, ...launchOptions(options.args, this.wholeBrowser) },
        )
      : await this.shared!.newContext(device);
    if (this.shared) await this.context.addInitScript(SKIP_PAUSES);
    this.context.setDefaultTimeout(15_000);
    this.context.on('weberror', (error) => this.problems.push(String(error.error().stack)));
    this.context.on('console', (message) => {
      if (message.text().includes('Content Security Policy')) this.problems.push(message.text());
    });
    this.context.on('request', (request) => {
      if (new URL(request.url()).origin !== new URL(this.url).origin)
        this.problems.push(request.url());
    });
    this.page = this.context.pages()[0] ?? (await this.context.newPage());
    return this.page;
  }

  /** Filling the offline cache is slow, so it is left to the tests that launch for it. */
  async open(route = '') {
    if (!this.page) await this.launch(this.shared && { serviceWorkers: 'block' });
    await this.page.goto(`${this.url}#/${route}`);
    return this.page;
  }

  /** Visits once, stops the server, and loads the app again without it. */
  async openOffline(route = '') {
    if (!this.page) await this.launch();
    const page = await this.open();
    await expect(page.getByText('ready offline')).toBeVisible();
    await this.stopServer();
    await page.goto('about:blank');
    return this.open(route);
  }

  /** For a test in which being offline is not the point. Only a full run waits for the cache to fill. */
  async openOfflineIfFull(route = '') {
    if (!FULL && !this.page) await this.launch({ serviceWorkers: 'block' });
    return FULL ? this.openOffline(route) : this.open(route);
  }

  async restart(route = '') {
    await this.context.close();
    await this.launch();
    return this.open(route);
  }

  async close() {
    await this.context?.close();
    await this.stopServer();
    if (this.profile) rmSync(this.profile, { recursive: true, force: true, maxRetries: 3 });
  }
}

export const test = base.extend<{ phone: Phone }>({
  phone: async ({ browser }, use) => {
    const phone = new Phone(browser);
    phone.site.solverTime = 'endless';
    await use(phone);
    await phone.close();
    expect(phone.problems).toEqual([]);
  },
});

export { expect };

/** The heading that ends a round. */
export const ROUND_END = /^(pona|Match-ready)!$/;

export function button(page: Page, name: string | RegExp) {
  return page.getByRole('button', { name, exact: true });
}

export function link(page: Page, name: string | RegExp) {
  return page.getByRole('link', { name, exact: true });
}

export function heading(page: Page, name: string | RegExp) {
  return page.getByRole('heading', { name, exact: true });
}

/** A store of the app's database, read without the app's help. The log comes in its order. */
export function readStore(page: Page, store: string) {
  return page.evaluate(
    (name) =>
      new Promise<Record<string, unknown>[]>((resolve, reject) => {
        const opening = indexedDB.open('alasa-nimi');
        opening.onerror = () => reject(opening.error);
        opening.onsuccess = () => {
          const records = opening.result.transaction(name).objectStore(name);
          const reading = (name === 'log' ? records.index('order') : records).getAll();
          reading.onsuccess = () => resolve(reading.result);
          opening.result.close();
        };
      }),
    store,
  );
}

export function writeLocal(page: Page, key: string, value: unknown) {
  return page.evaluate(
    (record) =>
      new Promise((done) => {
        indexedDB.open('alasa-nimi').onsuccess = ({ target }) => {
          const writing = target.result.transaction('local', 'readwrite');
          writing.objectStore('local').put(record.value, record.key);
          writing.oncomplete = done;
        };
      }),
    { key, value },
  );
}

/** Neither the page nor any panel in it has to be scrolled. */
export async function expectNoScrolling(page: Page) {
  const overflowing = () =>
    page.evaluate(() =>
      [document.documentElement, ...document.querySelectorAll('main, .stage, .feedback')]
        .filter(
          (element) =>
            element.scrollHeight > element.clientHeight + 1 ||
            element.scrollWidth > element.clientWidth + 6,
        )
        .map((element) => `${element.tagName}.${element.className}`),
    );
  await expect.poll(overflowing, { timeout: 2000 }).toEqual([]);
}
