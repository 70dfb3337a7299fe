import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import type { IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, expect, test as base } from '@playwright/test';
import type { BrowserContext, Page } from '@playwright/test';
import { findChromium, QUIET_FLAGS } from '../../../scripts/chromium';
import { createStaticServer } from '../../../src/cli/server/static-server';

type LaunchOptions = NonNullable<Parameters<typeof chromium.launchPersistentContext>[1]>;

/** A real browser at phone size, with a profile that outlives it, and the built app on loopback. */
export class Phone {
  readonly profile = mkdtempSync(join(tmpdir(), 'alasa-nimi-'));
  /** Uncaught errors, policy violations and requests to other origins. */
  readonly problems: string[] = [];
  context!: BrowserContext;
  page!: Page;
  url = '';
  private server?: ReturnType<typeof createStaticServer>;
  private port = 0;
  private options: LaunchOptions = {};

  /** The app is root/app, so every test also shows that it works from a subfolder. */
  async serve(root = 'dist', host = 'localhost') {
    await this.stopServer();
    this.server = createStaticServer(root).listen(this.port, '127.0.0.1');
    await once(this.server, 'listening');
    this.port = (this.server.address() as AddressInfo).port;
    this.url = `http://${host}:${this.port}/app/`;
  }

  /** The server refuses the next request for this file. */
  failOnce(file: RegExp) {
    const drop = (request: IncomingMessage) => {
      if (!file.test(request.url!)) return;
      this.server!.off('request', drop);
      request.url = '/absent';
    };
    this.server!.prependListener('request', drop);
  }

  async stopServer() {
    const { server } = this;
    this.server = undefined;
    server?.closeAllConnections();
    await new Promise((done) => (server ? server.close(done) : done(null)));
  }

  async launch(options = this.options) {
    this.options = options;
    if (!this.url) await this.serve();
    this.context = await chromium.launchPersistentContext(this.profile, {
      executablePath: findChromium(),
      viewport: { width: 360, height: 640 },
      hasTouch: true,
      isMobile: true,
      ...options,
      args: [...QUIET_FLAGS, ...(options.args ?? [])],
    });
    this.context.setDefaultTimeout(15_000);
    this.context.on('weberror', (error) => this.problems.push(String(error.error().stack)));
    this.context.on('console', (message) => {
      if (message.text().includes('Content Security Policy')) this.problems.push(message.text());
    });
    this.context.on('request', (request) => {
      if (new URL(request.url()).origin !== new URL(this.url).origin)
        this.problems.push(request.url());
    });
    this.page = this.context.pages()[0];
    return this.page;
  }

  async open(route = '') {
    if (!this.page) await this.launch();
    await this.page.goto(`${this.url}#/${route}`);
    return this.page;
  }

  /** Visits once, stops the server, and loads the app again without it. */
  async openOffline(route = '') {
    const page = await this.open();
    await expect(page.getByText('ready offline')).toBeVisible();
    await this.stopServer();
    await page.goto('about:blank');
    return this.open(route);
  }

  async restart(route = '') {
    await this.context.close();
    await this.launch();
    return this.open(route);
  }

  async close() {
    await this.context?.close();
    await this.stopServer();
    rmSync(this.profile, { recursive: true, force: true, maxRetries: 3 });
  }
}

export const test = base.extend<{ phone: Phone }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  phone: async ({}, use) => {
    const phone = new Phone();
    await use(phone);
    await phone.close();
    expect(phone.problems).toEqual([]);
  },
});

export { expect };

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
