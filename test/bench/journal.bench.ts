import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from '../support/app';
import { fillKennel } from './campaigns';
import { median, record, sample } from './timing';

const SIZES = (process.env.JOURNAL_MB ?? '10,100').split(',').map(Number);

async function timed(act) {
  const start = performance.now();
  await act();
  return performance.now() - start;
}

/** Imports the open campaign with its journal repeated up to a size. */
async function importLonger(app, { journal, ...rest }, megabytes, file) {
  const pages = JSON.stringify(journal).slice(1, -1);
  writeFileSync(file, `${JSON.stringify(rest).slice(0, -1)},"journal":[${pages}`);
  for (let size = pages.length; size < megabytes * 2 ** 20; size += pages.length)
    appendFileSync(file, `,${pages}`);
  appendFileSync(file, ']}');
  await app.pickFile(file, async () => app.ask('file.importCampaign', (await app.ask('file.pick')).ticket));
  await app.ask('backups.list');
}

/** The main process's CPU time for an edit and its recovery copy. */
async function editCost(app, run) {
  const cpu = () =>
    app.electron.evaluate(() => process.cpuUsage()).then(({ user, system }) => (user + system) / 1000);
  const before = await cpu();
  await app.run('dog.create', { name: `Pup ${run}` });
  await app.ask('backups.list');
  return (await cpu()) - before;
}

test('a long journal', async ({ app }) => {
  await app.startEmpty();
  await fillKennel(app, 200);
  const file = await app.saveFile('long.houndmaster', () =>
    app.ask('file.export', { format: 'houndmaster', secrets: true }),
  );
  const seed = JSON.parse(readFileSync(file, 'utf8'));
  const costs = [];
  for (const megabytes of SIZES) {
    await importLonger(app, seed, megabytes, file);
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
