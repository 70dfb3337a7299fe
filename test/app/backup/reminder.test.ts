import { expect, it } from 'vitest';
import { longHistory } from '../../training/long-history';
import { openNewDevice, setClock } from '../app';

it('reminds when much is not backed up, rests for a week, and stops after a backup', async () => {
  setClock('2027-03-01T12:00');
  const app = await openNewDevice();
  const due = [await app.isBackupDue()];
  const history = longHistory(300, 9, app.today.value - 1);
  await app.mergeBackup(history);
  due.push(await app.isBackupDue());
  await app.putOffBackup();
  for (const day of ['07', '08']) {
    setClock(`2027-03-${day}T12:00`);
    app.checkDay();
    due.push(await app.isBackupDue());
  }
  await app.setBackedUpTo(history.log.at(-1)!.order);
  expect([...due, await app.isBackupDue()]).toEqual([false, true, false, true, false]);
});
