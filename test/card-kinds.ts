import { register } from 'node:module';

// The table of kinds holds views too, which import styles and read the page's address.
const SKIP_STYLES = `export const load = (url, context, next) =>
  url.endsWith('.css') ? { format: 'module', source: '', shortCircuit: true } : next(url, context)`;
if (!process.env.VITEST) register(`data:text/javascript,${encodeURIComponent(SKIP_STYLES)}`);
Object.assign(globalThis, { location: { hash: '' }, BroadcastChannel: undefined });

export const { cardText } = await import('../src/ui/hangman/cards/kinds');
