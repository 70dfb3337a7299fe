import { hashText } from '../text';
import { readFrom, transact } from './database';

// These are caches: when storage fails, the caller simply makes the file again.

/** The cached text, if it was made from `source` and is undamaged. */
export async function readFile(name: string, source: string): Promise<string | undefined> {
  const file = await readFrom('files', (store) => store.get(name)).catch(() => undefined);
  const sound = file?.source === source && typeof file.text === 'string';
  return sound && hashText(file.text) === file.hash ? file.text : undefined;
}

export async function writeFile(name: string, source: string, text: string): Promise<void> {
  await transact(['files'], 'readwrite', (transaction) =>
    transaction.objectStore('files').put({ source, hash: hashText(text), text }, name),
  ).catch(() => undefined);
}
