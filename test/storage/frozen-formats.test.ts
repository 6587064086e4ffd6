// Never regenerate these fixtures once their version is released: they stand for what GMs have stored.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { formatVersion } from '../../src-main/files/format';
import { readCampaignFile } from '../../src-main/files/campaign-file';
import { Backend } from '../support/backend';

const frozen = (version, name) =>
  readFileSync(new URL(`../fixtures/format-${version}/${name}`, import.meta.url), 'utf8');
const versions = Array.from({ length: formatVersion() }, (_, index) => index + 1);

async function launchOn(version) {
  const backend = new Backend();
  await backend.ask('app.start');
  const writes = JSON.parse(frozen(version, 'store.json')).filter(([key]) => key !== 'serial');
  await backend.platform.store.commit({ serial: 1, writes });
  backend.launch();
  return backend;
}

test('a file of the current version is read with nothing dropped or added', () => {
  const text = frozen(formatVersion(), 'campaign.houndmaster');
  const { campaign, journal } = JSON.parse(text);
  expect(readCampaignFile(text)).toEqual({ campaign, journal });
});

test.each(versions)('a store of version %i opens as its file does, and can be played on', async (version) => {
  const backend = await launchOn(version);
  const { campaign, journal } = readCampaignFile(frozen(version, 'campaign.houndmaster'));
  const { shelf, alerts } = (await backend.ask('app.start')).update;
  expect(alerts).toEqual([]);
  expect(shelf.campaigns).toMatchObject([
    { name: 'An old game', deleted: true },
    { name: 'The Road to Harrowford' },
  ]);
  expect(await backend.data()).toEqual(campaign);
  const { pages } = await backend.ask('journal.search', { lines: 1000 });
  expect(pages.map(({ entries }) => entries).reverse()).toEqual(journal);
  await backend.ask('play.cancelRoll');
  await backend.run('dog.setStatus', { ids: [campaign.dogs[0].id], status: 'sold' });
  expect((await backend.data()).dogs[0]).toMatchObject({ name: 'Brutus the Elder', status: 'sold' });
});

test('a store of the current version keeps its waiting die and its undo', async () => {
  const backend = await launchOn(formatVersion());
  expect((await backend.ask('play.answer', 1)).result.outcome).toBe('stays');
  while (await backend.ask('play.undo'));
  const { dogs, scenes } = await backend.data();
  expect([dogs[0].name, scenes[0].stage]).toEqual(['Brutus', 'prepared']);
});
