import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { expect } from './phone';

const PHONE = { width: 360, height: 640, text: 16 };
const SIZES = {
  narrow: { width: 320, height: 568, text: 16 },
  'large-text': { ...PHONE, text: 32 },
  landscape: { width: 640, height: 360, text: 16 },
  tablet: { width: 820, height: 1100, text: 16 },
  desktop: { width: 1280, height: 800, text: 16 },
  phone: PHONE,
};
const RULES = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];

/** In the page: whatever is off the screen, spills, is squeezed, or is too small to tap. */
function layoutFaults({ width, taps }: { width: number; taps: boolean }) {
  const faults = new Set<string>();
  for (const element of document.querySelectorAll<HTMLElement>('#app *')) {
    if (!element.checkVisibility() || element.closest('.spoken, svg, .meter, select, textarea'))
      continue;
    const box = element.getBoundingClientRect();
    const name = `${element.localName}.${element.className} "${element.textContent!.slice(0, 20)}"`;
    const scrolled = element.parentElement!.closest(
      '.feedback, .lesson > section, .scrolling, .boards, .hint, .scrolls',
    );
    if (box.left < -1 || box.right > width + 1 || (!scrolled && box.top + scrollY < -1))
      faults.add(`${name} is off the screen`);
    const hasText = [...element.childNodes].some(
      (node) => node instanceof Text && node.data.trim(),
    );
    if (hasText && element.clientWidth > 0 && element.scrollWidth > element.clientWidth + 2)
      faults.add(`${name} spills`);
    const em = parseFloat(getComputedStyle(element).fontSize);
    if (hasText && element.textContent!.length > 5 && box.width < 2 * em && box.height > 5 * em)
      faults.add(`${name} is squeezed`);
    const isTarget =
      element.matches('a, button, summary') && getComputedStyle(element).display !== 'inline';
    if (taps && isTarget && Math.min(box.width, box.height) < 43.5)
      faults.add(`${name} is under 44 px`);
  }
  return [...faults];
}

/**
 * Checks the screen as it stands: with axe in both themes, and for layout at six sizes.
 * With SCREENSHOTS=FOLDER it also keeps a picture of each.
 */
export async function inspector(page: Page) {
  const devtools = await page.context().newCDPSession(page);
  const folder = process.env.SCREENSHOTS;
  await page.emulateMedia({ reducedMotion: 'reduce' });
  return async (screen: string) => {
    const shoot = async (variant: string) =>
      folder && page.screenshot({ path: `${folder}/${variant}/${screen}.png` });
    await expect(page.locator('.settling, .spinner')).toHaveCount(0);
    const faults: string[] = [];
    if (await page.evaluate(() => document.activeElement === document.body))
      faults.push('nothing has the focus');

    for (const colorScheme of ['dark', 'light'] as const) {
      await page.emulateMedia({ colorScheme });
      const axe = new AxeBuilder({ page }).setLegacyMode();
      // Only colours differ between the themes.
      const { violations } = await (
        colorScheme === 'dark'
          ? axe.withRules(['color-contrast', 'link-in-text-block'])
          : axe.withTags(RULES)
      ).analyze();
      faults.push(
        ...violations.flatMap(({ id, nodes }) =>
          nodes.map(({ html }) => `${colorScheme}: ${id} ${html.slice(0, 90)}`),
        ),
      );
      if (colorScheme === 'dark') await shoot('dark');
    }
    for (const [name, { width, height, text }] of Object.entries(SIZES)) {
      await page.setViewportSize({ width, height });
      await devtools.send('Page.setFontSizes', { fontSizes: { standard: text, fixed: text } });
      const found = await page.evaluate(layoutFaults, { width, taps: name === 'phone' });
      faults.push(...found.slice(0, 5).map((fault) => `${name}: ${fault}`));
      await shoot(name);
    }
    expect.soft(faults, screen).toEqual([]);
  };
}

/** Keeps "Right" on the screen for as long as it takes to look at it. */
export async function whileRightStays(page: Page, look: () => Promise<void>) {
  await page.evaluate(`window.start = setTimeout;
    window.setTimeout = (run, ms) => (ms > 600 && ms < 700 ? (window.held = run) && 0 : start(run, ms)); 0`);
  await look();
  await page.evaluate('window.setTimeout = start; held()');
}
