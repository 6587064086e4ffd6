// Each fixture is a data folder and a file as a release wrote them: 0.1.0 for format 1, 0.2.0 for format 2. Never regenerate one.
import { unzipSync } from 'fflate';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, fixture, test } from '../support/app';

async function unpackOldProfile(app, version = 1) {
  await app.quit();
  rmSync(app.profile, { recursive: true });
  for (const [name, bytes] of Object.entries(
    unzipSync(readFileSync(fixture(`format-${version}/profile.zip`))),
  )) {
    mkdirSync(path.dirname(path.join(app.folder, name)), { recursive: true });
    writeFileSync(path.join(app.folder, name), bytes);
  }
  return path.join(app.folder, 'played.houndmaster');
}

/** Everything of the old file that format 2 keeps under the same name. */
async function expectWhole(app, file) {
  const { campaign, journal } = JSON.parse(readFileSync(file, 'utf8'));
  const { dogs, people, teams, places, notes, calendar, scenes, info } = await app.data();
  expect(dogs).toMatchObject(campaign.dogs);
  expect({ people, teams, places, notes, calendar }).toMatchObject({
    people: campaign.people.map(({ damage, thac0, ...person }) => ({
      ...person,
      attacks: [{ damage }],
      thac0: thac0 === 20 ? null : thac0,
    })),
    teams: campaign.teams,
    places: campaign.places,
    notes: campaign.notes,
    calendar: campaign.calendar,
  });
  expect(info.day).toBe(campaign.info.day);
  const [{ members, round }] = campaign.scenes;
  expect(scenes).toMatchObject([{ members, round, stage: 'playing' }]);
  const { pages } = await app.ask('journal.search', { lines: 9999 });
  // The watch's modifier has moved from the line's text to its aside.
  const said = (lines) =>
    lines.map(({ day, text, aside = '', rolls }) => ({
      day,
      rolls,
      text: text.replace(/ \(.* to the die\)/, ''),
      modifiers: `${text} ${aside}`.match(/\+\d/g),
    }));
  expect(said(pages.reverse().flatMap(({ entries }) => entries))).toEqual(said(journal.flat()));
}

test('a data folder of format 1 opens whole, with its settings and backups, and so does its file', async ({
  app,
}) => {
  const file = await unpackOldProfile(app);
  await app.launch();
  await expect(app.page.getByRole('alert')).toHaveText(
    /brought up to date.*Earlier actions can no longer be undone/,
  );
  await expectWhole(app, file);
  const { shelf } = (await app.ask('app.start')).update;
  expect(shelf).toMatchObject({
    campaigns: [{ name: 'An old game', deleted: true }, { deleted: false }],
    settings: { theme: 'dark', hideSecrets: true },
  });
  await app.run('fight.round', { sceneId: (await app.data()).scenes[0].id });

  await app.go('Backups');
  const row = (why) => app.page.getByRole('row').filter({ hasText: why });
  await row('Made by you').getByRole('button', { name: 'Restore' }).click();
  await expect.poll(async () => (await app.data()).scenes[0].stage).toBe('prepared');
  await row('Before an upgrade').getByRole('button', { name: 'Restore' }).click();
  await expect(row('Before a restore')).toHaveCount(2);
  await expectWhole(app, file);

  await app.pickFile(file, () => app.page.keyboard.press('ControlOrMeta+o'));
  await app.page.getByRole('button', { name: 'Import as a new campaign' }).click();
  await expect(app.page.getByText('is imported, and open')).toBeVisible();
  await expectWhole(app, file);
});

test('one whose database is lost comes back from its old copies', async ({ app }) => {
  const file = await unpackOldProfile(app);
  rmSync(path.join(app.profile, 'Partitions'), { recursive: true });
  await app.launch();
  await expectWhole(app, file);
});

for (const [state, lost] of [
  ['as it was left', []],
  ['without its last view', ['last-view']],
  ['without its database', ['Partitions']],
])
  test(`a data folder of format 2 opens whole ${state}`, async ({ app }) => {
    const { campaign, journal, portraits, foes } = JSON.parse(
      readFileSync(await unpackOldProfile(app, 2), 'utf8'),
    );
    for (const name of lost) rmSync(path.join(app.profile, name), { recursive: true });
    await app.launch();
    const portrait = app.page.getByRole('option', { name: /^Brutus the Elder/ }).locator('img');
    await expect(portrait).toHaveAttribute('src', `data:image/jpeg;base64,${Object.values(portraits)[0]}`);
    expect(await app.data()).toMatchObject({ ...campaign, counters: { nextId: campaign.counters.nextId } });
    const { pages } = await app.ask('journal.search', { lines: 9999 });
    expect(pages.reverse().map(({ entries }) => entries)).toMatchObject(journal);
    expect((await app.ask('app.start')).update.shelf).toMatchObject({ foes, settings: { theme: 'dark' } });
  });
