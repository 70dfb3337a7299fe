import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const SHELL = 'chromium-headless-shell';
const MAC_CHROME = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';

/** This list replaces Playwright's own, so it repeats the features that matter here. */
const UNWANTED_FEATURES = [
  // Hidden pages for the address bar: a fifth of the work of each launch.
  'WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,PreloadTopChromeWebUI',
  // These call Google's servers.
  'AimEnabled,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PreconnectToSearch',
  // These change how pages load.
  'HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,PaintHolding,DestroyProfileOnBrowserClose',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
];

export const QUIET_FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  `--disable-features=${UNWANTED_FEATURES.join()}`,
];

export function onPath(names: string[]): string[] {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name)));
}

/** $CHROMIUM, else one on the PATH, else the one that Playwright installs. */
export function findChromium(): string | undefined {
  return [process.env.CHROMIUM, ...onPath(NAMES), MAC_CHROME, chromium.executablePath()].find(
    (path) => path && existsSync(path),
  );
}

/** The headless shell, where there is one, is a third quicker. Only a `whole` browser installs apps. */
export function launchOptions(args: string[] = [], whole = false) {
  const shell = whole || process.env.CHROMIUM ? undefined : onPath([SHELL]).find(existsSync);
  return { executablePath: shell ?? findChromium(), args: [...QUIET_FLAGS, ...args] };
}
