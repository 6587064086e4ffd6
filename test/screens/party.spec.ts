import { expect, test } from '../support/app';
import { audit } from '../support/audit';
import { pasteText } from '../support/clipboard';

test('the grid takes pasted cells, refuses bad ones whole, and Cancel keeps nothing', async ({ app }) => {
  const { page } = app;
  const press = (name) => page.getByRole('button', { name }).click();
  await app.openSample();
  const before = await app.data();
  await page.getByRole('tab', { name: /People/ }).click();
  await press('Party grid…');
  await pasteText(page.getByLabel('Name 1'), 'Mira\tMage\t4\nPip\tBaker\t1');
  await expect(page.getByRole('dialog')).toContainText('Row 2, Class: “Baker” is not a class.');
  await pasteText(page.getByLabel('Name 1'), 'Name\tHP\tClass\nMira\t9\tMU\nHild\t30\t');
  await expect(page.getByLabel('Name 5')).toHaveValue('Mira');
  await expect(page.getByLabel('Hp 1')).toHaveValue('30');
  await audit(app, 'party-grid');
  await press('Cancel');
  expect(await app.data()).toEqual(before);
  await press('Go back to it');
  await expect(page.getByLabel('Name 5')).toHaveValue('Mira');
  await page.getByLabel('Name 6').fill('mira');
  await press('Save the party');
  await expect(page.getByRole('dialog')).toContainText('mira is in two rows.');
  await press('Cancel');

  await press('Party grid…');
  await page.getByLabel('Name 5').fill('Mira');
  await page.getByLabel('A dog for everyone').check();
  await press('Save, and choose dogs');
  await page.getByRole('radiogroup', { name: 'Mira' }).waitFor();
  await audit(app, 'candidates');
  await page.getByRole('button', { name: 'Take 1 dog' }).dblclick();
  await expect(page.getByRole('dialog')).toBeHidden();
  const { dogs, people } = await app.data();
  expect([dogs.length, people.slice(0, 4)]).toEqual([7, before.people]);
});

test('a market sells a dog with secrets hidden, and shows no flaw', async ({ app }) => {
  const { page } = app;
  await app.openSample();
  await app.run('rules.edit', { market: { ...(await app.data()).ruleset.market, flawOneIn: 1 } });
  await page.getByRole('tab', { name: 'Market' }).click();
  await audit(app, 'market-empty');
  await page.getByRole('button', { name: 'A town market' }).click();
  await expect(page.getByText('Secret flaw').first()).toBeVisible();
  await audit(app, 'market');
  await page.getByLabel('Revealed to the players').check();
  await page.getByRole('button', { name: 'Hide secrets' }).click();
  await expect(page.getByText('Secret flaw')).toHaveCount(0);
  const [{ name }] = (await app.data()).markets[0].stock;
  await page.getByRole('button', { name: `Buy ${name}`, exact: true }).dblclick();
  await expect(page.getByText(`Done: Buy ${name}`)).toBeVisible();
  expect((await app.data()).dogs.slice(6).map((dog) => dog.name)).toEqual([name]);
});

test('a sheet schools its dog and gives it gear, which the rules can change', async ({ app }) => {
  const { page } = app;
  const choose = async (menu, name) => {
    await page.getByRole('button', { name: menu }).click();
    await page.getByRole('menuitem', { name }).click();
  };
  await app.startEmpty();
  await app.run('dog.create', { type: 'mongrel', role: 'guard', traits: { intelligence: 5, strength: 5 } });
  await choose('School this dog', /^Trained/);
  await expect(page.getByLabel('Price, gp')).toHaveValue('50');
  await choose('Add gear', /^Leather barding/);
  await expect(page.getByLabel('AC', { exact: true })).toHaveValue('6');
  await page.getByRole('button', { name: 'Add gear' }).scrollIntoViewIfNeeded();
  await audit(app, 'gear');
  await choose('Add gear', /of your own/);
  await page.getByLabel('Leather barding: AC better by').fill('3');
  await page.keyboard.press('Enter');
  await audit(app, 'gear-rules');
  await app.go('Kennel');
  await expect(page.getByLabel('AC', { exact: true })).toHaveValue('4');
});

test('a party is typed and given its dogs by keyboard alone', async ({ app }) => {
  const { page } = app;
  await app.startEmpty();
  await page.getByRole('button', { name: 'Set up a party…' }).press('Enter');
  await expect(page.getByLabel('Name 1')).toBeFocused();
  await page.keyboard.type('Hild');
  await page.getByLabel('Handles 1').press('Tab');
  await page.keyboard.type('Sir Odo\n\n');
  await expect(
    page.getByRole('radiogroup', { name: 'Hild' }).getByRole('radio', { checked: true }),
  ).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toBeHidden();
  const { dogs, people } = await app.data();
  expect([dogs.length, people.map(({ name }) => name)]).toEqual([2, ['Hild', 'Sir Odo']]);
});

test('a war dog is not offered the Attack skill, which comes with its role', async ({ app }) => {
  const { page } = app;
  await app.startEmpty();
  await app.run('dog.create', { role: 'war' });
  await page.getByRole('button', { name: 'Plan lessons…' }).click();
  await expect(page.getByRole('checkbox', { name: 'Attack' })).toBeDisabled();
});
