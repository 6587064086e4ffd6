import { expect, test } from '../support/app';
import { audit } from '../support/audit';

async function openTab(app, name) {
  await app.go('Rules');
  await app.page.getByRole('tab', { name, exact: true }).click();
}

const rules = async (app) => (await app.data()).ruleset;

async function type(within, label, text) {
  const field = within.getByLabel(label, { exact: true });
  await field.fill(text);
  await field.press('Enter');
}

test('the fight tables are edited and reset, and the reference follows', async ({ app }) => {
  const { page } = app;
  const section = (name) => page.getByRole('region', { name, exact: true });
  await app.startEmpty();
  const before = await rules(app);
  await openTab(app, 'Fights');
  await audit(app, 'fight-tables');

  await section('Classes').getByLabel('Group').selectOption('Priest');
  await type(page, 'Wand save at level 4-6', '3');
  await type(page.getByRole('group', { name: 'Experience' }), '2+1', '70');
  await type(page, 'Leader down', '-6');
  await type(page, 'Long', '-7');
  await expect.poll(async () => (await rules(app)).missiles.range.long).toBe(-7);
  const { classes, monsters, morale } = await rules(app);
  expect([classes.priest.saves[1][1], monsters.xp[3], morale.leaderDown]).toEqual([3, 70, -6]);
  await audit(app, 'fight-tables-end');

  await openTab(app, 'House rules');
  await page.getByLabel('Death’s door').click();
  await openTab(app, 'Reference');
  await expect(page.getByRole('article', { name: 'Death’s door' })).toContainText('rule is on');
  await expect(page.getByRole('article', { name: 'Missiles' })).toContainText('-7 for long range');

  await openTab(app, 'Fights');
  for (const name of ['Classes', 'Monsters', 'Morale', 'Missiles'])
    await page.getByRole('button', { name: `Reset ${name}` }).click();
  await expect.poll(() => rules(app)).toEqual({ ...before, house: { ...before.house, deathsDoor: true } });
});

test('the GM adds, edits and removes effects', async ({ app }) => {
  const { page } = app;
  const effect = async (wanted) => (await rules(app)).effects.find(({ name }) => name === wanted);
  const row = (name) => page.getByRole('button', { name: new RegExp(`^${name}`) });
  await app.startEmpty();
  await openTab(app, 'Effects');

  await row('Magic sleep').click();
  await expect(page.getByLabel('Immune from HD')).toHaveValue('4+3');
  await audit(app, 'effects');
  await type(page, 'Immune from HD', '5');
  await expect
    .poll(async () => (await effect('Magic sleep')).affects)
    .toEqual({ dice: '2d4', immuneFrom: '5d8' });

  await type(page, 'New effect’s name', 'Hexed');
  await expect(page.getByLabel('Name', { exact: true })).toHaveValue('Hexed');
  await expect(page.getByLabel('Immune from HD')).toBeHidden();
  await type(page, 'Lasts, as dice', 'a while');
  await expect(page.getByText('is not a dice roll')).toBeVisible();
  await type(page, 'Lasts, as dice', '1d4');
  // The click both leaves the field and ticks the box, and neither change may be lost.
  await page.getByLabel('AC', { exact: true }).fill('+2');
  await page.getByLabel('Cannot act').click();
  const plain = { name: 'Hexed', lasts: '1d4', unit: 'rounds' };
  await expect.poll(() => effect('Hexed')).toEqual({ ...plain, ac: 2, cannotAct: true });
  await expect(row('Hexed')).toContainText('AC 2 worse, cannot act');

  await app.run('rules.edit', { house: { ...(await rules(app)).house, ascendingAc: true } });
  await expect(page.getByLabel('AC', { exact: true })).toHaveValue('-2');
  await type(page, 'AC', '+1');
  await expect(row('Hexed')).toContainText('AC 1 better');
  await type(page, 'AC', '0');
  await page.getByLabel('Cannot act').click();
  await expect.poll(() => effect('Hexed')).toEqual(plain);

  await page.getByRole('button', { name: 'Remove Blessed' }).click();
  await expect(row('Blessed')).toBeHidden();
  await expect(page.getByLabel('Name', { exact: true })).toHaveValue('Hexed');
  await page.getByRole('button', { name: 'Reset Effects' }).click();
  await expect(row('Blessed')).toBeVisible();
  await expect(row('Hexed')).toBeHidden();
});
