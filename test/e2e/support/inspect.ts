import type { Page } from '@playwright/test';
import axe from 'axe-core';
import { FULL } from '../../full';
import { expect } from './phone';

const PHONE = { width: 360, height: 640, text: 16 };
/** Each with the screens whose layout it changes. The phone comes last, and the test goes on in it. */
const SIZES = {
  narrow: { width: 320, height: 568, text: 16, changes: 'main' },
  'large-text': { ...PHONE, text: 32, changes: 'main' },
  landscape: { width: 640, height: 360, text: 16, changes: '.round, dialog' },
  tablet: { width: 820, height: 1100, text: 16, changes: '.page.wide' },
  desktop: { width: 1280, height: 800, text: 16, changes: '.page.wide, .round' },
  phone: { ...PHONE, changes: 'main' },
};
/** A quick run keeps to these, and to the light theme. */
const ALWAYS = ['phone'];

/** These leave so much room that one screen of each layout shows what there is to see. */
const ROOMY = ['desktop'];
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
    const sideways = element.parentElement!.closest('.first-rows, .hint');
    if (
      box.left < -1 ||
      (!sideways && box.right > width + 1) ||
      (!scrolled && box.top + scrollY < -1)
    )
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
    // Ten keys in a row share the width.
    const least = element.matches('.qwerty .key') ? 31.5 : 43.5;
    if (taps && isTarget && (box.width < least || box.height < 43.5))
      faults.add(`${name} is under 44 px`);
  }
  return [...faults];
}

/** In the page, once axe is there. */
async function accessFaults(runOnly) {
  const { violations } = await window.axe.run({ runOnly, resultTypes: ['violations'] });
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html }) => `${id} ${html.slice(0, 90)}`),
  );
}

/**
 * Checks the screen as it stands: with axe in both themes, and for layout at each size that changes
 * it, in a full run. With SCREENSHOTS=FOLDER it also keeps a picture of each.
 */
export async function inspector(page: Page) {
  const devtools = await page.context().newCDPSession(page);
  const folder = process.env.SCREENSHOTS;
  const isThorough = FULL || !!folder;
  const roomySeen = new Set<string>();
  await page.emulateMedia({ reducedMotion: 'reduce' });
  return async (screen: string) => {
    const shoot = async (variant: string) =>
      folder && page.screenshot({ path: `${folder}/${variant}/${screen}.png` });
    await expect(page.locator('.settling, .spinner')).toHaveCount(0);
    const faults: string[] = [];
    const { focused, hasAxe, layouts } = await page.evaluate(
      (selectors) => ({
        focused: document.activeElement !== document.body,
        hasAxe: 'axe' in window,
        layouts: selectors.map((selector) => document.querySelector(selector)?.className),
      }),
      Object.values(SIZES).map(({ changes }) => changes),
    );
    if (!focused) faults.push('nothing has the focus');
    if (!hasAxe) await devtools.send('Runtime.evaluate', { expression: axe.source });

    for (const colorScheme of isThorough ? (['dark', 'light'] as const) : (['light'] as const)) {
      await page.emulateMedia({ colorScheme });
      // Only colours differ between the themes.
      const rules = colorScheme === 'dark' ? ['color-contrast', 'link-in-text-block'] : RULES;
      faults.push(
        ...(await page.evaluate(accessFaults, rules)).map((fault) => `${colorScheme}: ${fault}`),
      );
      if (folder) {
        await page.setViewportSize({ width: 390, height: 844 });
        await shoot(`tall-${colorScheme}`);
        await page.setViewportSize(PHONE);
        if (colorScheme === 'dark') await shoot('dark');
      }
    }
    for (const [index, [name, { width, height, text }]] of Object.entries(SIZES).entries()) {
      const layout = layouts[index];
      if (layout === undefined || roomySeen.has(name + layout)) continue;
      if (!isThorough && !ALWAYS.includes(name)) continue;
      if (ROOMY.includes(name)) roomySeen.add(name + layout);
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
  await page.evaluate(`sessionStorage.pauses = 'held'`);
  await look();
  await expect.poll(() => page.evaluate('!!window.moveOn')).toBe(true);
  await page.evaluate('delete sessionStorage.pauses; moveOn(); delete window.moveOn');
}
