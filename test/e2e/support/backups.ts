import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { button, expect } from './phone';

export function chooseBackup(page: Page, text: string) {
  return page.getByLabel('Restore backup').setInputFiles({
    name: 'backup.json',
    mimeType: 'application/json',
    buffer: Buffer.from(text),
  });
}

/** From Settings or the Restore screen. */
export async function restore(page: Page, backup: unknown) {
  await chooseBackup(page, JSON.stringify(backup));
  await button(page, 'Merge').click();
  await expect(page.getByText(/^Merged:/)).toBeVisible({ timeout: 300_000 });
}

export async function download(page: Page, label: string) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, label).click()]);
  return readFileSync(await file.path(), 'utf8');
}
