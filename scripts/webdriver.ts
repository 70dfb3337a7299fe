import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

const ELEMENT = 'element-6066-11e4-a52e-4f735466cecf';

export async function until<Value>(what: string, look: () => Promise<Value>) {
  for (const end = Date.now() + 30_000; Date.now() < end; await sleep(100)) {
    const value = await look().catch(() => undefined);
    if (value) return value;
  }
  throw new Error(`Waited in vain for ${what}`);
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** WebKitGTK on a virtual screen, through the few WebDriver commands that are needed. */
export async function startWebKit() {
  const port = await freePort();
  const driver = spawn('xvfb-run', ['-a', 'WebKitWebDriver', `--port=${port}`], {
    detached: true,
    stdio: 'ignore',
  });
  await once(driver, 'spawn').catch(() => {
    throw new Error(
      'This needs xvfb-run and WebKitWebDriver. On Debian: apt-get install xvfb xauth webkit2gtk-driver',
    );
  });
  const send = async (path: string, body?: object) => {
    const response = await fetch(
      `http://127.0.0.1:${port}${path}`,
      body && { method: 'POST', body: JSON.stringify(body) },
    );
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  const stop = () => process.kill(-driver.pid!);
  try {
    await until('WebKitWebDriver', () => send('/status'));
    const { sessionId, capabilities } = await send('/session', { capabilities: {} });
    const command = (path: string, body?: object) => send(`/session/${sessionId}${path}`, body);
    const run = (script: string) =>
      command('/execute/sync', { script: `return ${script}`, args: [] });
    /** A real click, which fails while something covers the element or it takes no taps. */
    const click = (text: string) =>
      until(`"${text}"`, async () => {
        const named = text.length > 1 ? `starts-with(., "${text}")` : `. = "${text}"`;
        const value = `(//button | //a)[${named} or @aria-label = "${text}"]`;
        if (await run('!!document.querySelector(".settling")')) return false;
        const element = await command('/element', { using: 'xpath', value });
        await command(`/element/${element[ELEMENT]}/click`, {});
        return true;
      });
    return { version: capabilities.browserVersion, command, run, click, stop };
  } catch (error) {
    stop();
    throw error;
  }
}
