import { isGenuine } from '../../pwa/genuine';
import { readFile, writeFile } from '../../storage/files';
import { hashText } from '../../text';

export function isShipped(name: string): boolean {
  return Object.hasOwn(SHIPPED_HASHES, name);
}

async function download(name: string): Promise<string> {
  const response = await fetch(`data/${name}`).catch(() => undefined);
  if (response && isGenuine(name, response)) return response.text();
  throw new Error(`${name} could not be loaded. Connect to the network and try again.`);
}

/** A file of public/data, from IndexedDB. It is fetched only when missing, changed or damaged. */
export async function loadShipped(name: string): Promise<string> {
  const cached = await readFile(name, SHIPPED_HASHES[name] ?? '');
  if (cached !== undefined) return cached;
  const text = await download(name);
  // Filed under its real hash: during an update the server may hold another version.
  void writeFile(name, hashText(text), text);
  return text;
}

export async function loadShippedJson<Content>(name: string): Promise<Content> {
  return JSON.parse(await loadShipped(name)) as Content;
}
