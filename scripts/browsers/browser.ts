import { setTimeout as sleep } from 'node:timers/promises';

/** What a round needs of a browser that Playwright cannot drive here. */
export interface Browser {
  name: string;
  open(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  run<Value = string>(expression: string): Promise<Value>;
  /** A real click, on the first element at an XPath. */
  click(xpath: string): Promise<unknown>;
  stop(): unknown;
}

export async function until<Value>(what: string, look: () => Promise<Value>) {
  for (const end = Date.now() + 30_000; Date.now() < end; await sleep(100)) {
    const value = await look().catch(() => undefined);
    if (value) return value;
  }
  throw new Error(`Waited in vain for ${what}`);
}
