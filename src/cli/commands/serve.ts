import { once } from 'node:events';
import { existsSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { InputError } from '../../errors';
import { APP_FOLDER } from '../server/built-app';
import { createStaticServer } from '../server/static-server';
import { parseArguments, wholeNumber } from '../terminal/arguments';
import { print, warn } from '../terminal/output';

/** Browsers keep data by port, so the default never moves to another one by itself. */
const DEFAULT_PORT = 4137;
const LOOPBACK = /^(localhost|127\.|::1$)/;

export async function run(args: string[]): Promise<void> {
  const { flags } = parseArguments(args, { port: 'string', host: 'string' }, 0);
  const port = flags.port === undefined ? DEFAULT_PORT : wholeNumber('port', flags.port, 0, 65535);
  const host = flags.host ?? 'localhost';
  // Node reads an empty host as "every address".
  if (host.trim() === '') throw new InputError('--host needs a name or an address.');
  if (!existsSync(join(APP_FOLDER, 'index.html'))) {
    throw new InputError('The app has not been built. Run npm run build.');
  }

  const server = createStaticServer(APP_FOLDER).listen(port, host);
  await once(server, 'listening').catch(({ code, message }: NodeJS.ErrnoException) => {
    if (code === 'EADDRINUSE')
      throw new InputError(`Port ${port} is taken. Choose another with --port.`);
    throw new InputError(`Cannot listen on ${host}, port ${port}: ${message}.`);
  });

  const name = host.includes(':') ? `[${host}]` : host;
  print(`alasa nimi is at http://${name}:${(server.address() as AddressInfo).port}/`);
  if (!LOOPBACK.test(host))
    warn('Over plain HTTP, other devices can use the app but not install it.');
}
