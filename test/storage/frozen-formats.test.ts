// Never regenerate these fixtures once their version is released: they stand for what GMs have stored.
import { readWhole } from '../support/files';
import { runningScene } from '@houndmaster/rules/encounter/scenes';
import { fromData, toData } from '@houndmaster/rules/play/state';
import { forPlayers } from '@houndmaster/rules/players/campaign';
import { linesForPlayers } from '@houndmaster/rules/players/journal';
import { defaultRuleset } from '@houndmaster/rules/ruleset/default';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readCampaignFile } from '../../src-main/files/campaign-file';
import { formatVersion } from '../../src-main/files/format';
import { Backend } from '../support/backend';

const frozen = (version, name) =>
  readFileSync(new URL(`../fixtures/format-${version}/${name}`, import.meta.url), 'utf8');
const released = [1, 2];

async function launchOn(version) {
  const backend = new Backend();
  await backend.ask('app.start');
  const writes = JSON.parse(frozen(version, 'store.json')).filter(([key]) => key !== 'serial');
  await backend.platform.store.commit({ serial: 1, writes });
  backend.launch();
  return backend;
}

test('a file of format 1 keeps every value, under its new name where it has one', () => {
  const text = frozen(1, 'campaign.houndmaster');
  const { campaign, journal } = JSON.parse(text);
  const armed = ({ damage, ...rest }) => ({
    ...rest,
    attacks: [damage].flat().map((damage) => ({ damage })),
  });
  // A THAC0 that was never changed now follows the class.
  const people = campaign.people.map(({ thac0, ...person }) => ({
    ...armed(person),
    thac0: thac0 === 20 ? null : thac0,
  }));
  const scenes = campaign.scenes.map(({ playedAt, bands, ...scene }) => ({
    ...scene,
    stage: scene.stage.replace('fighting', 'playing'),
    bands: bands.map(({ keeperId, keeperIs, morale, ...band }) => ({
      ...armed(band),
      morale: morale && { score: morale },
      commanderId: keeperId,
      commanderIs: keeperIs,
    })),
  }));
  const memories = campaign.dogs.flatMap((dog) => dog.memories).length;
  const counters = { ...campaign.counters, nextId: campaign.counters.nextId + memories };
  // Two skills have new words.
  const ruleset = { ...campaign.ruleset, skills: defaultRuleset.skills };
  const read = readWhole(text);
  expect(read.campaign).toMatchObject({ ...campaign, counters, people, scenes, ruleset });
  expect(runningScene(fromData(read.campaign)).name).toBe('Night ambush at the ford');
  expect(read.journal).toMatchObject(
    journal.map((page) =>
      page.map(({ secret, ...line }) => ({
        ...line,
        ...(line.text.includes('+2 to the die') && {
          text: 'The party is not surprised.',
          aside: 'The die had +2.',
        }),
        audience: secret ? 'gm' : 'players',
      })),
    ),
  );
});

test('what format 1 let slip to the players is secret once it is brought up to date', () => {
  const file = JSON.parse(frozen(1, 'campaign.houndmaster'));
  const { people, dogs, scenes, teams, counters } = file.campaign;
  const newId = () => counters.nextId++;
  const mayor = { ...people[0], id: newId(), name: 'The mayor', kind: 'npc', party: false };
  const hired = { ...people[0], id: newId(), name: 'Wat', kind: 'hireling', party: false };
  const bare = { ...dogs[0], alphaId: null, ownerIds: [], standing: {}, lessons: [], memories: [] };
  const wolf = { ...bare, id: newId(), name: 'Grimfang', masterId: mayor.id };
  const pup = { ...bare, id: newId(), name: 'Pup', masterId: null, bought: true };
  people.push(mayor, hired);
  dogs.push(wolf, pup);
  teams.push({ ...teams[0], id: newId(), handlerId: hired.id, dogIds: [pup.id] });
  const [scene] = scenes;
  scene.members.find(({ of }) => of?.band === scene.bands[0].id).marks = ['distant'];
  file.journal = [
    [
      { day: 0, text: 'Grimfang joins the kennel.', dogId: wolf.id },
      { day: 0, text: 'The mayor dies.' },
    ],
    [{ day: 0, text: 'A trial blow.', sceneId: scene.id }],
    [{ day: 0, text: 'The scene is reset.', rule: 'scenes', sceneId: scene.id, secret: true }],
    [{ day: 0, text: 'A true blow.', sceneId: scene.id }],
    [{ day: 0, text: 'Pup has not learned Attack after 35 days.', rule: 'acquired-skills', dogId: pup.id }],
  ];
  const read = readWhole(JSON.stringify(file));
  const known = forPlayers(fromData(read.campaign));
  const texts = linesForPlayers(known, read.journal.flat()).map(({ text }) => text);
  expect(texts).toEqual(['A true blow.', 'Pup has not learned Attack.']);
  expect(JSON.stringify(toData(known))).not.toMatch(/mayor|Grimfang|Maud/);
  expect([known.dogs.get(pup.id).name, known.people.get(hired.id).hp]).toEqual(['Pup', hired.hp]);
});

test('a damaged file of format 1 is refused, and the place is named', () => {
  const file = JSON.parse(frozen(1, 'campaign.houndmaster'));
  file.campaign.dogs[1].memories = null;
  expect(() => readWhole(JSON.stringify(file))).toThrow('The file is damaged at campaign.dogs.1.memories');
});

test.each(released)('a store of version %i opens as its file does, and can be played on', async (version) => {
  const backend = await launchOn(version);
  const { campaign, journal } = readWhole(frozen(version, 'campaign.houndmaster'));
  const { shelf, alerts } = (await backend.ask('app.start')).update;
  expect(alerts).toEqual(version < formatVersion() ? [expect.stringContaining('brought up to date')] : []);
  expect(shelf.campaigns).toMatchObject([
    { name: 'An old game', deleted: true },
    { name: 'The Road to Harrowford' },
  ]);
  expect(await backend.data()).toEqual(campaign);
  const { pages } = await backend.ask('journal.search', { lines: 1000 });
  expect(pages.map(({ entries }) => entries).reverse()).toEqual(journal);
  await backend.run('dog.setStatus', { ids: [campaign.dogs[0].id], status: 'sold' });
  expect((await backend.data()).dogs[0]).toMatchObject({ name: 'Brutus the Elder', status: 'sold' });
});

test('a file of format 2 keeps every value, its portrait and its saved foes', () => {
  const text = frozen(2, 'campaign.houndmaster');
  const { campaign, journal, portraits, foes } = JSON.parse(text);
  expect([Object.keys(portraits), foes[0].name]).toEqual([[campaign.dogs[0].portrait], 'Fen wolf']);
  expect(readWhole(text)).toMatchObject({ campaign, journal });
  expect(readCampaignFile(Buffer.from(text))).toMatchObject({ portraits, foes });
});

test('a store of format 2 keeps its portrait, its saved foes and its Undo', async () => {
  const backend = await launchOn(2);
  const { portraits, foes } = JSON.parse(frozen(2, 'campaign.houndmaster'));
  expect((await backend.ask('app.start')).update.shelf.foes).toMatchObject(foes);
  expect(await backend.ask('portrait.read', Object.keys(portraits))).toEqual(portraits);
  while (await backend.ask('play.undo'));
  expect((await backend.data()).dogs[0].name).toBe('Brutus');
});
