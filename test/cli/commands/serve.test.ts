import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { connect } from 'node:net';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { COMMAND, expectRefusal } from '../run';

const server = spawn(process.execPath, [COMMAND, '--port', '0']);
let url: URL;

beforeAll(async () => {
  const [line] = await once(server.stdout, 'data');
  url = new URL(/http\S+/.exec(String(line))![0]);
});
afterAll(() => server.kill());

async function statusOf(request: string) {
  const socket = connect(Number(url.port), url.hostname);
  socket.write(`${request}\r\nHost: localhost\r\n\r\n`);
  const [reply] = await once(socket, 'data');
  socket.destroy();
  return Number(String(reply).split(' ')[1]);
}

it('serves on localhost, with types, cache headers and a policy', async () => {
  const script = readdirSync('dist/app/assets').find((name) => name.endsWith('.js'));
  expect(url.hostname).toBe('localhost');
  for (const [path, type, caching] of [
    ['', 'text/html', 'no-cache'],
    ['sw.js?v=1', 'text/javascript', 'no-cache'],
    ['manifest.webmanifest', 'application/manifest+json', 'no-cache'],
    [`assets/${script}`, 'text/javascript', 'immutable'],
  ]) {
    const { status, headers } = await fetch(url + path);
    expect(status).toBe(200);
    expect(headers.get('content-type')).toContain(type);
    expect(headers.get('cache-control')).toContain(caching);
    expect(headers.get('content-security-policy')).toContain("default-src 'none'");
  }
});

it.each([
  ['br, gzip', 'gzip'],
  ['gzip;q=0', null],
  ['identity', null],
])('answers Accept-Encoding: %s with %s', async (accepted, encoding) => {
  const response = await fetch(url, { headers: { 'Accept-Encoding': accepted } });
  expect(response.headers.get('content-encoding')).toBe(encoding);
  expect(await response.text()).toContain('<title>alasa nimi</title>');
});

it.each([
  ['GET /../cli/main.js HTTP/1.1', 404],
  ['GET /%2e%2e/cli/main.js HTTP/1.1', 404],
  ['GET /assets/..\\..\\cli\\main.js HTTP/1.1', 404],
  ['GET /%zz%00.js HTTP/1.1', 404],
  ['GET /assets HTTP/1.1', 404],
  ['GET /absent.js HTTP/1.1', 404],
  ['POST / HTTP/1.1', 405],
  ['nonsense', 400],
])('answers %j with %i, and lives on', async (request, status) => {
  expect(await statusOf(request)).toBe(status);
  expect(await statusOf('HEAD / HTTP/1.1')).toBe(200);
});

it('says when its port is taken', () => {
  expectRefusal(['serve', '--port', url.port], `Port ${url.port} is taken`);
});
