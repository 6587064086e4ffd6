import { expect, test } from '../support/app';
import { fillKennel, lengthenJournal } from './campaigns';
import { mainCpuMs, median, record, sample, timed } from './timing';

const SIZES = (process.env.JOURNAL_MB ?? '10,100').split(',').map(Number);

/** The main process's CPU time for an edit and its recovery copy. */
const editCost = (app, run) =>
  mainCpuMs(app, async () => {
    await app.run('dog.create', { name: `Pup ${run}` });
    await app.ask('backups.list');
  });

test('a long journal', async ({ app }) => {
  await app.startEmpty();
  await fillKennel(app, 200);
  const { id } = (await app.data()).info;
  const costs = [];
  for (const megabytes of SIZES) {
    await app.ask('campaign.open', id);
    await lengthenJournal(app, megabytes);
    costs.push(await sample(21, (run) => editCost(app, run)));
    record(`editCpu${megabytes}MbMs`, costs.at(-1));
    record(`backUp${megabytes}MbMs`, [await timed(() => app.ask('backups.make'))]);
    const backup = (await app.ask('backups.list')).copies.find(({ reason }) => reason === 'manual');
    record(`restore${megabytes}MbMs`, [
      await timed(() => app.ask('backups.restore', { ...backup, asCopy: false })),
    ]);
    record(
      `newestLines${megabytes}MbMs`,
      await sample(9, () => timed(() => app.ask('journal.search', { lines: 50 }))),
    );
    await app.ask('backups.list');
    expect((await app.ask('app.start')).update.alerts).toEqual([]);
  }
  record(
    'journalGrowth',
    costs.at(-1).map((cost) => cost / median(costs[0])),
  );
});
