import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { CONTENT_SECURITY_POLICY } from '../../../src/cli/server/policy';
import { createStaticServer } from '../../../src/cli/server/static-server';

/** What the solvers' clock does, so that no test depends on how fast the machine is. */
const CLOCKS = {
  real: '',
  endless: 'performance.now = () => 0;',
  none: '{ let now = 0; performance.now = () => (now += 1e6); }',
};

/** The built app on loopback, as root/app: every test also shows that it works from a subfolder. */
export class Site {
  url = '';
  solverTime: keyof typeof CLOCKS = 'real';
  private server?: Server;
  private port = 0;
  private meddle?: (request: IncomingMessage) => unknown;

  async start(root = 'dist', host = 'localhost') {
    await this.stop();
    const files = createStaticServer(root);
    const respond = async (request: IncomingMessage, response: ServerResponse) => {
      await this.meddle?.(request);
      // Compressing every file for every test would be a large part of the suite's work.
      delete request.headers['accept-encoding'];
      if (this.solverTime === 'real' || !/\.worker-[\w-]+\.js$/.test(request.url!))
        return files.emit('request', request, response);
      response.writeHead(200, {
        'Content-Type': 'text/javascript',
        'Content-Security-Policy': CONTENT_SECURITY_POLICY,
      });
      response.end(CLOCKS[this.solverTime] + readFileSync(join(root, request.url!)));
    };
    this.server = createServer(respond).listen(this.port, '127.0.0.1');
    await once(this.server, 'listening');
    this.port = (this.server.address() as AddressInfo).port;
    this.url = `http://${host}:${this.port}/app/`;
  }

  async stop() {
    const { server } = this;
    this.server = undefined;
    server?.closeAllConnections();
    await new Promise((done) => (server ? server.close(done) : done(null)));
  }

  /** Refuses this file, or answers with another, until the returned function is called. */
  refuse(file: RegExp, instead = '/absent') {
    this.meddle = (request) => file.test(request.url!) && (request.url = instead);
    return () => (this.meddle = undefined);
  }

  /** Keeps requests for this file waiting until the returned function is called. */
  hold(file: RegExp) {
    let release!: (value?: unknown) => void;
    const released = new Promise((done) => (release = done));
    this.meddle = (request) => file.test(request.url!) && released;
    return release;
  }
}
