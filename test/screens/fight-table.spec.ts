// The Encounter screen at a full table.
import { readFoes } from '@houndmaster/rules/foes/read-foes';
import { expect, test } from '../support/app';
import { audit } from '../support/audit';
import { encounterScreen, gatherParty } from '../support/crypt';

async function sceneWith(app, text) {
  await gatherParty(app);
  const { id: sceneId } = await app.run('scene.create', {});
  if (text) await app.run('scene.addBands', { sceneId, side: 'foes', bands: readFoes(text) });
  return encounterScreen(app);
}

test('six players with their dogs and twelve foes fit a small screen', async ({ app }) => {
  const { row } = await sceneWith(
    app,
    '8 kobolds: AC 7; HD 1/2\n2 ghouls: AC 6; HD 2\nSpider: AC 8; HD 1+1\nVane: AC 4; C4',
  );
  await app.resize(1366, 768);
  // A guard dog's order has the most dice to show.
  await row('Scrap').click();
  await row('Vane').click();
  const rows = await app.page.getByRole('listbox').getByRole('option').all();
  expect(rows).toHaveLength(30);
  for (const one of rows) await expect(one).toBeInViewport({ ratio: 0.95 });
});

test('the die prompt leaves the whole party in sight', async ({ app }) => {
  const { button, row, prompt } = await sceneWith(app, '8 kobolds: AC 7; HD 1/2');
  await app.resize(1366, 768);
  await row('Fleet').click();
  await button('Table dice: off').click();
  await button(/^Initiative/).click();
  await expect(prompt()).toBeVisible();
  for (const name of ['Hild ', 'Fleet']) await expect(row(name)).toBeInViewport({ ratio: 0.95 });
});

test('a fight with table dice is played by mouse alone', async ({ app }) => {
  const { button, row, due, prompt, logged } = await sceneWith(app);
  const { page } = app;
  const exactly = (name, within = page) => within.getByRole('button', { name, exact: true });
  async function click(...dice) {
    for (const [why, face] of dice) {
      await expect(prompt()).toContainText(why);
      await exactly(String(face), prompt()).click();
    }
  }
  await button('Add foes…').click();
  await page.getByRole('option', { name: /^Black bear/ }).click();
  await exactly('Add 1').click();
  await button('Table dice: off').click();
  await button(/^Initiative/).click();
  await click(['Initiative for the party', 2], ['Initiative for the foes', 10]);

  await row('Scrap').click();
  await button(/^Attack Black bear/).click();
  await click(['obey', 5], ['right target', 5]);
  await exactly('Attack B').click();
  await expect(prompt()).toContainText('Scrap: bite at Black bear');
  await audit(app, 'table-d20');
  await click(['Scrap: bite at Black bear', 20], ['Scrap: damage to Black bear', 1]);
  await logged('Scrap bites Black bear for');

  await row('Hild ').click();
  await button(/^Damage D/).click();
  await audit(app, 'table-amount');
  await exactly('12').click();
  await expect(row('Hild ')).toContainText('18/30');
  await button(/^Heal H/).click();
  await exactly('5').click();
  await expect(row('Hild ')).toContainText('23/30');
  await button('Save…').click();
  await audit(app, 'table-save');
  await button('Call for the save').click();
  await button('Roll it', due()).click();
  await click(['Hild: save against spell', 19]);
  await logged('Hild saves against spell');

  await row('Black bear').click();
  await button(/^Down X/).click();
  await button('End the fight').click();
  await expect(page.getByRole('group', { name: 'Summary' })).toContainText('175 XP');
  await logged('Scrap fights in “Black bear”, with 1 bite');
});

test('damage to a horde goes to one of it, unless all are asked for', async ({ app }) => {
  const { row } = await sceneWith(app, '20 orcs: AC 6; HD 1; hp 5');
  await row('Orcs').click();
  await app.page.keyboard.press('d');
  await app.page.keyboard.type('9\n');
  await expect(row('Orcs')).toContainText('19 of 20 standing');
  await app.page.getByLabel('Damage and healing go to').selectOption('Damage all 20');
  await app.page.getByRole('spinbutton', { name: 'Damage' }).fill('2');
  await app.page.keyboard.press('Enter');
  await expect(row('Orcs')).toContainText('57/100');
});

test('an edited foe keeps its edits through a change of number, and is saved for other campaigns', async ({
  app,
}) => {
  const { button, row, submit } = await sceneWith(app);
  const { page } = app;
  await button('Add foes…').click();
  await page.getByRole('option', { name: /^Bandit/ }).click();
  await button('Edit').click();
  await page.getByLabel('Name', { exact: true }).first().fill('Red bandit');
  await page.getByLabel('AC', { exact: true }).fill('2');
  await page.getByLabel('How many').fill('3');
  await page.getByLabel('Missiles').selectOption('Bows');
  await button('Save to my foes').click();
  await expect(page.getByText('Red bandit is among your saved foes.')).toBeVisible();
  await submit('Add 3');
  await expect(row('Red bandit 3')).toContainText('AC 2');

  await app.go('Campaigns');
  await button('Open a fresh sample campaign').click();
  await page.getByRole('heading', { name: 'Kennel', exact: true }).waitFor();
  await app.go('Encounter');
  await button('Add foes…').click();
  await page.getByLabel('Find a foe').fill('2 red bandits');
  await expect(page.getByRole('group', { name: 'Red bandits' })).toContainText(
    'AC 2, HD 1d6 hp, THAC0 20, 1d6; or bow 1d6;',
  );
});

test('camp is made with a watch, and the guard dogs stay awake', async ({ app }) => {
  const { button, row, submit } = await sceneWith(app, 'Wolf: AC 7; HD 3');
  await button('Make camp…').click();
  await app.page.getByRole('dialog').getByText('Tam', { exact: true }).click();
  await audit(app, 'table-camp');
  await submit('Make camp');
  for (const name of ['Hild ', 'Brutus']) await expect(row(name)).toContainText('asleep');
  for (const name of ['Tam', 'Scrap']) await expect(row(name)).not.toContainText('asleep');
});
