import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { type Browser, until } from './browser';

const ELEMENT = 'element-6066-11e4-a52e-4f735466cecf';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** WebKitGTK on a virtual screen, through the few WebDriver commands that are needed. */
export async function startWebKit(): Promise<Browser> {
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
    return {
      name: `WebKitGTK ${capabilities.browserVersion}`,
      open: (url) => command('/url', { url }),
      reload: () => command('/refresh', {}),
      run: (expression) => command('/execute/sync', { script: `return ${expression}`, args: [] }),
      async click(value) {
        const element = await command('/element', { using: 'xpath', value });
        await command(`/element/${element[ELEMENT]}/click`, {});
      },
      stop,
    };
  } catch (error) {
    stop();
    throw error;
  }
}
