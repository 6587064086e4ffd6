import { readFoes } from '@houndmaster/rules/foes/read-foes';
import { expect, test } from '../support/app';
import { audit, auditPlayerWindow } from '../support/audit';

const press = async (page, ...keys) => {
  for (const key of keys) await page.keyboard.press(key);
};

test('a scene is prepared from nothing, and a dog is ordered and bites', async ({ app }) => {
  const { page } = app;
  await app.startEmpty();
  const hild = await app.run('person.add', { name: 'Hild', handles: ['war'] });
  await app.run('dog.create', { name: 'Rex', type: 'war', masterId: hild.id });
  await app.go('Encounter');
  await audit(app, 'encounter-empty');
  await page.getByRole('button', { name: 'New scene' }).click();
  await expect(page.getByRole('listbox').getByRole('option', { name: /^Rex/ })).toBeVisible();
  await app.run('person.add', { name: 'Wren' });
  await page.getByRole('button', { name: 'Add party…' }).click();
  await audit(app, 'encounter-enlist');
  await page.getByRole('button', { name: 'Add 1', exact: true }).click();

  await page.getByRole('button', { name: 'Add foes…' }).click();
  await page.getByRole('tab', { name: 'Paste' }).click();
  await page.getByLabel('Paste stat blocks').fill('Ogre: AC fifty; HD 4+1');
  await expect(page.getByText('Line 1 (Ogre): AC "fifty" is not a whole number.')).toBeVisible();
  await page.getByLabel('Paste stat blocks').fill('Ogre: AC 5; HD 4+1; hp 40; Dmg 1-10');
  await audit(app, 'encounter-foes');
  await page.getByRole('button', { name: 'Add 1', exact: true }).click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await press(page, 'f');
  await page.getByRole('tab', { name: 'Type' }).click();
  await page.getByLabel('Name', { exact: true }).first().fill('Goblins');
  await page.getByLabel('Number').fill('30');
  await audit(app, 'encounter-type');
  await page.getByRole('button', { name: /^Add \d/ }).click();
  await expect(page.getByRole('listbox').getByRole('option', { name: /Goblins/ })).toContainText(
    '30 of 30 standing',
  );

  await page.getByRole('button', { name: /Attack Ogre/ }).click();
  await expect(page.getByRole('log')).toContainText('Hild orders an attack on Ogre. Rex obeys.');
  await page.getByRole('listbox').getByRole('option', { name: /^Rex/ }).click();
  await app.ask('app.changeSettings', { tableDice: true });
  await press(page, 'b');
  for (const face of ['20', '2', '3']) {
    await expect(page.getByLabel(face === '20' ? 'Roll a d20' : 'Roll a d4')).toBeFocused();
    await page.keyboard.type(face);
  }
  await expect(page.getByRole('log')).toContainText(/Rex bites Ogre for \d/);

  await page.getByRole('log').getByRole('button', { name: /d20/ }).click();
  await press(page, '1', 'Enter');
  await expect(page.getByRole('log')).toContainText('Rex misses Ogre.');
  await expect(page.getByRole('listbox').getByRole('option', { name: /^Ogre/ })).toContainText('40/40');
  await page.getByRole('listbox').getByRole('option', { name: /^Ogre/ }).click();
  await press(page, 'd', '7', 'Enter');
  await expect(page.getByRole('listbox').getByRole('option', { name: /^Ogre/ })).toContainText('33/40');
  await page.getByRole('button', { name: 'Copy as text' }).click();
  await expect(page.getByText(/Copied \d+ lines of the log/)).toBeVisible();
});

test('the sample ambush is forecast and fought, and keeps its secrets', async ({ app }) => {
  const { page } = app;
  await app.openSample();
  await app.go('Encounter');
  await expect(page.getByText('Nearly drowned at the ford.')).toBeVisible();
  await expect(page.getByText('Gorse is about to desert.')).toBeVisible();
  await audit(app, 'encounter-prepared');

  const before = await app.data();
  await press(page, 'Shift+F');
  await expect(page.getByText('10,000 of 10,000 fights')).toBeVisible({ timeout: 60_000 });
  await expect(page.getByRole('columnheader', { name: 'Without Hild' })).toBeVisible();
  await audit(app, 'encounter-forecast');
  // The same workers roll the next forecast, and bring nothing of the last to it.
  await page.getByLabel('Compare without').selectOption({ label: 'Nobody' });
  await expect(page.getByRole('columnheader', { name: 'Without Hild' })).toBeHidden();
  await expect(page.getByText('10,000 of 10,000 fights')).toBeVisible({ timeout: 60_000 });
  await page.getByRole('button', { name: 'Close' }).focus();
  await press(page, 'Escape');
  expect(await app.data()).toEqual(before);

  await press(page, 'ControlOrMeta+Shift+H');
  await expect(page.getByText('No scene is under way')).toBeVisible();
  await press(page, 'ControlOrMeta+Shift+H');
  await page.getByRole('button', { name: 'Roll surprise' }).click();
  await page.getByRole('button', { name: 'Whole round' }).click();
  await expect(page.getByRole('heading', { name: 'Round 2' })).toBeVisible();
  await press(page, 'Shift+O', 'n', 'n');
  await audit(app, 'encounter-fighting');

  await press(page, 'ControlOrMeta+Shift+H');
  await expect(page.getByText('about to desert')).toBeHidden();
  await expect(page.getByRole('listbox').getByRole('option', { name: /^Red Maud/ })).not.toContainText('/19');
  await expect(page.getByRole('main')).not.toContainText('strongbox');
});

test('a horde’s round is folded, and a die can be overruled past a broken rule', async ({ app }) => {
  const { page } = app;
  await app.startEmpty();
  const { id: sceneId } = await app.run('scene.create', {});
  await app.run('scene.addBands', {
    sceneId,
    side: 'party',
    bands: readFoes('1000 spearmen: AC 7; hp 50; THAC0 20'),
  });
  const { ids } = await app.run('scene.addBands', {
    sceneId,
    side: 'foes',
    bands: readFoes('1000 orcs: AC 6; hp 50; THAC0 19'),
  });
  await app.go('Encounter');
  await press(page, 'r');
  await page.getByRole('button', { name: /Show the other [\d,]+ lines/ }).click();
  await expect(page.getByRole('log')).toContainText('attacked by');
  await audit(app, 'encounter-horde');

  for (let attack = 0; attack < 2; attack++) await app.run('fight.attack', { sceneId, id: ids[0] });
  await page.reload();
  await page.getByRole('log').getByRole('button', { name: /d20/ }).click();
  await page.keyboard.type('20');
  await expect(page.getByRole('log')).toContainText(/^\s*Orc 1 hits Spearman \d+ for \d\.[^.]*?d20\s*20/);
});

test('the player window follows the fight, and has no way to send', async ({ app }) => {
  const { page } = app;
  await app.openSample();
  await app.go('Encounter');
  const [players] = await Promise.all([
    page.context().waitForEvent('page'),
    page.getByRole('button', { name: 'Player window' }).click(),
  ]);
  await expect(players.getByRole('heading', { name: 'Brutus' })).toBeVisible();
  await expect(players.getByRole('main')).not.toContainText(/Maud|ambush/);
  await page.getByRole('button', { name: 'Roll surprise' }).click();
  await expect(players.getByText('Against them')).toBeVisible();
  await expect(players.getByRole('log')).toContainText('The alarm wakes Hild');
  await expect(players.getByRole('main')).not.toContainText(/desert|strongbox|hp 19/);
  const reach = await players.evaluate(() => [
    typeof window.houndmaster,
    window.opener,
    ...Object.keys(window.houndmasterFeed ?? {}),
  ]);
  expect(reach).toEqual(['undefined', null, ...(app.kind === 'desktop' ? ['listen'] : [])]);
  await auditPlayerWindow(app, players, 'players');
  const { id: sceneId } = await app.run('scene.create', { kind: 'trail' });
  await app.run('work.next', { sceneId });
  await expect(players.getByRole('list', { name: 'The trail' })).toBeVisible();
  await auditPlayerWindow(app, players, 'players-trail');
});

test('a team is split, enemy dogs are edited, and the scene is renamed and copied', async ({ app }) => {
  const { page } = app;
  const choose = async (within, menu, item) => {
    await within.getByRole('button', { name: menu, exact: true }).click();
    await page.getByRole('menuitem', { name: item }).click();
  };
  const team = (name) => page.getByRole('group', { name, exact: true });
  await app.openSample();
  await app.go('Encounter');

  await choose(team('Hild’s war dogs'), 'More', 'Split the team');
  await audit(app, 'encounter-split');
  await page.getByRole('button', { name: /^Split off/ }).click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.getByRole('option', { name: /^Gorse/ }).click();
  await expect(team('Hild’s war dogs 2')).toContainText('Hild, the handler');

  await page
    .getByRole('listbox')
    .getByRole('option', { name: /^Red Maud/ })
    .click();
  await press(page, 'g');
  await page.getByLabel('Target', { exact: true }).selectOption('Wren');
  await audit(app, 'encounter-target');
  await page.getByRole('button', { name: 'Set the target' }).click();
  await expect(page.getByRole('listbox').getByRole('option', { name: /^Red Maud/ })).toContainText('on Wren');

  await page
    .getByRole('listbox')
    .getByRole('option', { name: /^War dog 1/ })
    .click();
  await choose(team('The chosen creature'), 'More', 'Edit War dogs');
  await page.getByLabel('Commanded by').selectOption('Nobody');
  await audit(app, 'encounter-band');
  await press(page, 'Escape');

  await choose(page, 'Scene', 'Name, tags');
  await page.getByLabel('Tags').fill('bandits');
  await press(page, 'Tab');
  await audit(app, 'encounter-details');
  await page.getByRole('button', { name: 'Close' }).click();
  await expect(page.getByRole('list', { name: 'Reminders' })).toContainText(
    'Knows the scent of the bandit chief.',
  );
  await choose(page, 'Scene', 'Duplicate');
  await expect
    .poll(async () =>
      (await app.data()).scenes.filter(({ work }) => !work).map(({ bands }) => bands[2].commanderId),
    )
    .toEqual([null, null]);
});
