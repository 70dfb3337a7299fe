import { expect, it } from 'vitest';
import { longHistory } from '../../training/long-history';
import { JOB, openNewDevice, restoreBackup, setClock } from '../app';

async function withAnswers(count: number) {
  setClock('2027-03-01T12:00');
  const app = await openNewDevice();
  const { log } = longHistory(count, 9, app.today.value - 1);
  await app.save(
    ...log.map((draft) => ({ type: 'entry', draft: { ...draft, id: `own ${draft.id}` } })),
  );
  return app;
}

it('reminds when much is not backed up, rests for a week, and stops after a backup', async () => {
  const app = await withAnswers(200);
  const due = [await app.isBackupDue()];
  await app.putOffBackup();
  for (const day of ['07', '08']) {
    setClock(`2027-03-${day}T12:00`);
    app.checkDay();
    due.push(await app.isBackupDue());
  }
  await (await app.backupFile(JOB)).noteDelivery(true);

  expect([...due, await app.isBackupDue()]).toEqual([true, false, true, false]);
});

it('counts after a restore only the answers that no backup has', async () => {
  const app = await withAnswers(17);
  const own = await app.readBackup();
  const { countNotBackedUp } = await import('../../../src/storage/backup/backed-up');

  await restoreBackup(app, longHistory(300, 9, app.today.value - 1));
  expect([await countNotBackedUp(200), await app.isBackupDue()]).toEqual([17, false]);
  await restoreBackup(app, { ...own, log: own.log.slice(0, 10) });
  expect(await countNotBackedUp(200)).toBe(7);
});
