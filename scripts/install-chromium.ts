import { spawnSync } from 'node:child_process';
import { findChromium } from './chromium';

const PACKAGES = 'chromium chromium-headless-shell fonts-dejavu-core';

function run(command: string): void {
  console.log(`The browser tests need Chromium: ${command}`);
  spawnSync(command, {
    shell: true,
    stdio: 'inherit',
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  });
}

if (!findChromium() && process.getuid?.() === 0)
  run(`apt-get update -qq && apt-get install -y -qq --no-install-recommends ${PACKAGES}`);
if (!findChromium()) run('npx playwright install chromium');
if (!findChromium()) {
  console.error(
    'Chromium could not be installed. On Debian, run: sudo apt-get install chromium\n' +
      'Elsewhere, install Chrome or Chromium and set CHROMIUM to the path of its executable.',
  );
  process.exit(1);
}
