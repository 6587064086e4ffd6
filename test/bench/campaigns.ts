import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';

const kinds = [
  ['war', 'war'],
  ['guard', 'working'],
  ['hunting', 'hunting'],
  ['bloodhound', 'tracking'],
];

/** Fills the open campaign with freshly rolled dogs of four kinds, and a master to every 50. */
export async function fillKennel(app, dogs) {
  for (let made = 0, batch = 0; made < dogs; batch++) {
    const [role, type] = kinds[batch % kinds.length];
    const count = Math.min(50, Math.ceil(dogs / kinds.length), dogs - made);
    const { id } = await app.run('person.add', {
      name: `Master ${batch + 1}`,
      charisma: 18,
      handles: [role],
      party: batch < 6,
    });
    await app.run('dog.buy', { count, role, type, buyerId: id, handler: id });
    made += count;
  }
  await app.ask('backups.list');
}

/** Opens a copy of the open campaign, with its journal repeated up to a size. */
export async function lengthenJournal(app, megabytes) {
  const file = await app.saveFile(`${megabytes}.houndmaster`, () =>
    app.ask('file.export', { format: 'houndmaster', secrets: true }),
  );
  const { journal, ...rest } = JSON.parse(readFileSync(file, 'utf8'));
  const pages = JSON.stringify(journal).slice(1, -1);
  writeFileSync(file, `${JSON.stringify(rest).slice(0, -1)},"journal":[${pages}`);
  for (let size = pages.length; size < megabytes * 2 ** 20; size += pages.length)
    appendFileSync(file, `,${pages}`);
  appendFileSync(file, ']}');
  await app.pickFile(file, async () => app.ask('file.importCampaign', (await app.ask('file.pick')).ticket));
  await app.ask('backups.list');
}
