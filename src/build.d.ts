// vite.config.ts fills these in.

declare const APP_VERSION: string;

/** Content hashes of public/data, by file name. */
declare const SHIPPED_HASHES: Record<string, string>;
