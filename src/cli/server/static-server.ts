import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { extname, join } from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { CONTENT_SECURITY_POLICY } from './policy';

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.json': 'application/json; charset=utf-8',
  '.webmanifest': 'application/manifest+json; charset=utf-8',
  '.txt': 'text/plain; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.woff2': 'font/woff2',
  '.wasm': 'application/wasm',
};

/** The build names files with these characters only, which leaves no way out of its folder. */
const SAFE_PATH = /^(\/[\w-][\w.-]*)+$/;

const ACCEPTS_GZIP = /\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))/;

function refuse(response: ServerResponse, status: number, text: string): void {
  response.writeHead(status, { 'Content-Type': TYPES['.txt'] }).end(`${text}\n`);
}

async function respond(
  root: string,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  response.setHeader(
    'Content-Security-Policy',
    `${CONTENT_SECURITY_POLICY}; frame-ancestors 'none'`,
  );
  response.setHeader('X-Content-Type-Options', 'nosniff');
  response.setHeader('Referrer-Policy', 'no-referrer');
  if (request.method !== 'GET' && request.method !== 'HEAD') {
    response.setHeader('Allow', 'GET, HEAD');
    return refuse(response, 405, 'Method not allowed');
  }

  const path = (request.url ?? '').replace(/\?.*/, '').replace(/\/$/, '/index.html');
  const type = TYPES[extname(path)];
  const file = type && SAFE_PATH.test(path) && (await readFile(join(root, path)).catch(() => null));
  if (!file) return refuse(response, 404, 'Not found');

  const packed =
    !path.endsWith('.png') && ACCEPTS_GZIP.test(request.headers['accept-encoding'] ?? '');
  const body = packed ? await promisify(gzip)(file) : file;
  if (packed) response.setHeader('Content-Encoding', 'gzip');

  // Files in assets/ have their content's hash in their name. The rest must be checked each time.
  const caching = path.includes('/assets/') ? 'public, max-age=31536000, immutable' : 'no-cache';
  response
    .writeHead(200, {
      'Content-Type': type,
      'Content-Length': body.length,
      'Cache-Control': caching,
      Vary: 'Accept-Encoding',
    })
    .end(body);
}

export function createStaticServer(root: string): Server {
  return createServer((request, response) => {
    respond(root, request, response).catch(() => response.destroy());
  });
}
