import { fileURLToPath } from 'node:url';

/** The command is bundled into dist/cli/main.js, beside dist/app. */
export const APP_FOLDER = fileURLToPath(new URL('../app/', import.meta.url));
