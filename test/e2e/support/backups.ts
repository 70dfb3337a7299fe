import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { EMPTY_BACKUP } from '../../../src/storage/backup/backup';
import { localDay } from '../../../src/training/days';
import { answerOn } from '../../training/learner';
import { button, expect, link, writeLocal } from './phone';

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
  if (label.startsWith('Export'))
    await page.locator('details', { hasText: label }).evaluate((details) => (details.open = true));
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, label).click()]);
  return readFileSync(await file.path(), 'utf8');
}

/** A backup in which each of these cards was answered rightly today. */
export function backupKnowing(cards: readonly { id: string; asks?: string[] }[]) {
  const day = localDay(Date.now());
  const log = cards.map(({ id, asks }, index) => ({
    ...answerOn(day, id, 'good', { named: asks }),
    order: index + 1,
  }));
  return { ...EMPTY_BACKUP, log };
}

/** The reminder takes two reads of the database, so its absence means nothing until they are done. */
export async function expectNoReminder(page: Page) {
  await page.locator('[aria-busy=false]').waitFor({ state: 'attached' });
  expect(await link(page, 'Back them up').count()).toBe(0);
}

/** A restored history, as if it had been made here and never backed up. */
export async function restoreAsUnsaved(page: Page, backup: unknown) {
  await restore(page, backup);
  await writeLocal(page, 'backedUpTo', 0);
}
