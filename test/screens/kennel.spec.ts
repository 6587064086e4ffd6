import { expect, test } from '../support/app';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const field = (page, name) => page.getByLabel(name, { exact: true });
const dogInList = (page, name) =>
  page.getByRole('listbox', { name: 'Dogs' }).getByText(name, { exact: true });

async function enter(locator, text) {
  await locator.fill(text);
  await locator.press('Enter');
}

test('six dogs and their party are ready for the table in a few dozen acts', async ({ app }) => {
  const { page } = app;
  await app.startEmpty();
  await page.keyboard.press('p');
  for (const name of ['Hild', 'Odo', 'Wren']) await enter(page.getByLabel('New person’s name'), name);

  for (const [name, role] of [
    ['Hild', 'War dogs'],
    ['Odo', 'Guard dogs'],
    ['Wren', 'Hunting dogs'],
  ]) {
    for (const dog of [1, 2]) {
      await page.getByRole('tab', { name: 'People' }).click();
      await page.getByRole('listbox').getByText(name).click();
      if (dog === 1) await page.getByLabel(role).check();
      await button(page, `Roll a dog for ${name}`).click();
      await expect(field(page, 'Team').locator('option:checked')).toHaveText(
        `${name}’s ${role.toLowerCase()}`,
      );
    }
  }
  await field(page, 'Add a skill already known').selectOption({ label: 'Come (1 slot)' });
  await expect(button(page, 'Remove Come')).toBeVisible();

  await page.getByRole('tab', { name: 'Readiness' }).click();
  const unschooled = page.getByRole('button', { name: 'School as trained' });
  await expect(unschooled.first()).toBeVisible();
  await app.run('dog.school', { ids: (await app.data()).dogs.map(({ id }) => id), schooling: 'trained' });
  await expect(page.getByText('Ready for the table')).toBeVisible();
  await button(page, 'Make the party every dog’s pack').click();
  await expect(page.getByRole('status')).toContainText('Make the party pack to 6 dogs');

  const { dogs, teams } = await app.data();
  expect(dogs.map(({ role }) => role)).toEqual(['war', 'war', 'guard', 'guard', 'hunting', 'hunting']);
  expect(dogs.map(({ ownerIds, standing }) => [ownerIds.length, Object.values(standing)])).toEqual(
    Array(6).fill([3, ['pack', 'pack']]),
  );
  expect(teams.map(({ dogIds }) => dogIds.length)).toEqual([2, 2, 2]);
});

test('200 war dogs cost the GM one form, and one undo', async ({ app }) => {
  const { page } = app;
  await app.startEmpty();
  await app.run('person.add', { name: 'Hild', charisma: 18, handles: ['war'] });
  await page.keyboard.press('b');
  await page.getByLabel('How many').fill('200');
  await page.getByLabel('Buyer').selectOption({ label: 'Hild' });
  await field(page, 'Handler').selectOption({ label: 'Hild (up to 10)' });
  await expect(page.getByRole('region', { name: 'The bill' })).toHaveText(/4,000 gp.*100.*20 months/s);
  await expect(page.getByText('190 dogs will have no handler, and will attack at random')).toBeVisible();
  await button(page, 'Buy for 4,000 gp').click();
  await expect(page.getByRole('heading', { name: '200 dogs chosen' })).toBeVisible();
  expect(new Set((await app.data()).dogs.map(({ name }) => name)).size).toBe(200);

  await page.getByRole('tab', { name: 'Teams' }).click();
  await expect(page.getByText('Over the limit: 190')).toBeVisible();
  await page.getByRole('tab', { name: 'Readiness' }).click();
  await expect(page.getByText('187 more are over Hild’s limit: they will attack at random.')).toBeVisible();
  await button(page, 'Undo: Buy 200 war dogs').click();
  await expect(page.getByText('No dogs to check')).toBeVisible();
});

test('a dog is rolled with real dice, a digit each, and a die can be overruled', async ({ app }) => {
  const { page } = app;
  await app.startEmpty();
  await button(page, 'Table dice: off').click();
  await button(page, 'Pick or type…').click();
  await field(page, 'Name').fill('Brutus');
  await field(page, 'Type').selectOption('War');
  await button(page, 'Add the dog').click();
  const prompt = page.getByRole('region', { name: 'Table dice' });
  for (const [die, key] of [
    ['Intelligence', '4'],
    ['Loyalty', '0'],
    ['Aggressiveness', '9'],
    ['Strength', '9'],
    ['Hit die', '9'],
  ]) {
    await expect(prompt).toContainText(die);
    await page.keyboard.press(key);
  }
  await expect(page.getByRole('alert')).toContainText('A d8 cannot show 9');
  await page.keyboard.type('56');
  await expect(page.getByRole('dialog')).toBeHidden();
  for (const [label, value] of Object.entries({
    Loyalty: '10',
    AC: '4',
    'Full hp': '16',
    THAC0: '17',
    Bite: '2d4+4',
  }))
    await expect(field(page, label)).toHaveValue(value);

  await button(page, 'Harder').click();
  await page.getByRole('button', { name: 'Roll a check on Intelligence 25%' }).click();
  await expect(prompt).toContainText('succeeds on 1-3');
  await page.keyboard.press('4');
  await expect(page.getByText('Brutus fails its Intelligence check')).toBeVisible();
  await page.getByRole('button', { name: 'Overrule Brutus: Intelligence' }).click();
  await page.keyboard.press('3');
  await expect(page.getByText('Brutus passes its Intelligence check')).toBeVisible();
});

test('the sheet is edited in place; a bad value is refused and a broken rule is a warning', async ({
  app,
}) => {
  const { page } = app;
  await app.openSample();
  await field(page, 'AC').hover();
  await expect(page.getByRole('tooltip')).toContainText('6 for a war dog, -2 for Strength 10 = 4');
  await enter(field(page, 'AC'), '2');
  await enter(field(page, 'Loyalty'), '14');
  await expect(page.getByRole('alert')).toContainText('from 1 to 10');
  await expect(field(page, 'Loyalty')).toHaveValue('6');
  await enter(field(page, 'Name'), '<b>Rex</b>');
  await expect(dogInList(page, '<b>Rex</b>')).toBeVisible();

  await field(page, 'Add a skill already known').selectOption({ label: 'Guard (2 slots)' });
  await expect(page.getByRole('alert')).toContainText('must know Stay before Guard');
  await page.keyboard.press('Enter');
  await expect(button(page, 'Remove Guard')).toBeVisible();

  await field(page, 'Master').selectOption('Someone new…');
  await page.keyboard.type('Maud\n');
  await expect(page.getByRole('group', { name: 'Alpha' })).toContainText('Maud');
  await enter(page.getByLabel('New memory'), 'Bitten by a goose');
  await enter(field(page, 'AC'), '');
  await expect(field(page, 'AC')).toHaveValue('4');
  await button(page, 'More').click();
  await page.getByRole('menuitem', { name: 'Mark as dead' }).click();
  await expect(page.getByRole('listbox')).toContainText('Dead, deserted or sold');
  expect((await app.data()).dogs[0]).toMatchObject({
    status: 'dead',
    overrides: {},
    memories: [{}, { text: 'Bitten by a goose', public: false }],
  });
});

test('stepping through a list by key changes nothing until Enter', async ({ app }) => {
  test.skip(process.platform === 'darwin', 'On a Mac the arrows open the list.');
  const { page } = app;
  await app.openSample();
  await field(page, 'Role').focus();
  for (const key of ['ArrowDown', 'ArrowDown', 'Escape']) await page.keyboard.press(key);
  await expect(field(page, 'Role').locator('option:checked')).toHaveText('War dog');
  await field(page, 'Role').focus();
  for (const key of ['ArrowDown', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
  await expect(field(page, 'Bite')).toHaveValue('1d4+4');
  await app.ask('play.undo');
  await expect(button(page, 'Undo')).toBeDisabled();
});

test('typing is kept when a key takes the GM to another screen', async ({ app }) => {
  await app.openSample();
  await field(app.page, 'Name').fill('Cassius');
  await app.page.keyboard.press('ControlOrMeta+2');
  await expect(button(app.page, 'Undo: Edit Brutus')).toBeVisible();
  expect((await app.data()).dogs[0].name).toBe('Cassius');
});

test('the list is searched, chosen from and changed in bulk by keyboard', async ({ app }) => {
  const { page } = app;
  await app.openSample();
  await page.keyboard.press('/');
  await page.keyboard.type('frere\n');
  await expect(field(page, 'Name')).toHaveValue('Dirge');
  await page.getByRole('searchbox').fill('odo');
  await page.getByRole('listbox').focus();
  await page.keyboard.press('Home');
  await page.keyboard.press('Shift+ArrowDown');
  await expect(page.getByRole('heading', { name: '2 dogs chosen' })).toBeVisible();
  await page.keyboard.press('Delete');
  await expect(page.getByRole('tab', { name: 'Dogs 4' })).toBeVisible();
  await page.keyboard.press('ControlOrMeta+z');
  await expect(dogInList(page, 'Sentry')).toBeVisible();

  await page.keyboard.press('ControlOrMeta+k');
  await page.keyboard.type('wre\n');
  await expect(page.getByLabel('Animal training (dogs)')).toBeChecked();
});

test('hiding secrets clears the kennel of them, undo label included, and survives a restart', async ({
  app,
}) => {
  await app.openSample();
  await dogInList(app.page, 'Gorse').click();
  await enter(app.page.getByLabel('Note mistreatment'), 'Left out in the snow');
  await expect(button(app.page, 'Undo: Note mistreatment of Gorse')).toBeVisible();
  await button(app.page, 'Hide secrets').click();
  await expect(button(app.page, 'Undo: a change')).toBeVisible();
  await app.kill();
  await app.launch();
  const { page } = app;
  for (const dog of ['Gorse', 'Dirge', 'Brutus']) {
    await dogInList(page, dog).click();
    await expect(field(page, 'Name')).toHaveValue(dog);
    const shown = await page.evaluate(
      () =>
        document.body.textContent +
        [...document.querySelectorAll('input, textarea')].map(({ value }) => value),
    );
    expect(shown).not.toMatch(/mistreat|snow|desert|goose|bandit chief|for the alpha/i);
  }
  await page.getByRole('tab', { name: 'Readiness' }).click();
  await expect(page.getByRole('main')).not.toContainText(/desert|druids/);
});

test('the rules are searched and edited, and the reference and sheets follow', async ({ app }) => {
  const { page } = app;
  await app.openSample();
  await page
    .getByRole('region', { name: 'Traits and checks' })
    .getByRole('button', { name: 'Trait check' })
    .click();
  await expect(page.getByRole('article')).toHaveCount(1);
  await expect(page.getByRole('article')).toContainText('Companion rules');

  await page.getByRole('tab', { name: 'Skills' }).click();
  await page.getByRole('button', { name: 'Come needs' }).click();
  await page.getByRole('menuitem', { name: 'Add Hold' }).click();
  await expect(page.getByRole('alert')).toContainText('cannot go in a circle');
  await button(page, 'Remove Silence').click();
  await expect(page.getByRole('alert')).toContainText(
    'Silence would leave the rules, and is in use by Sentry',
  );
  await page.keyboard.press('Escape');

  await page.getByRole('tab', { name: 'Tables' }).click();
  await enter(page.getByLabel('War dog: Price, gp'), '33');
  await page.getByRole('tab', { name: 'House rules' }).click();
  await page.getByLabel('Ascending armour class').check();
  await page.getByLabel('Edition').selectOption('AD&D 1st edition');
  await page.getByRole('tab', { name: 'Reference' }).click();
  await page.getByLabel('Search the rules').fill('purebred exotic');
  await expect(page.getByRole('article')).toContainText(/as changed in this campaign.*a war dog 33 gp/s);
  await app.go('Kennel');
  for (const [label, value] of Object.entries({ AC: '16', Attack: '+6', 'Price, gp': '86' }))
    await expect(field(page, label)).toHaveValue(value);

  await app.go('Rules');
  await page.getByRole('tab', { name: 'Tables' }).click();
  await button(page, 'Reset Statistics by role').click();
  await expect(page.getByLabel('War dog: Price, gp')).toHaveValue('20');
  expect((await app.data()).ruleset.skills).toHaveLength(22);
});

test('Saturday’s table is duplicated for Sunday, renamed, deleted and brought back', async ({ app }) => {
  const { page } = app;
  await app.openSample();
  await app.go('Campaigns');
  await button(page, 'Duplicate').click();
  await enter(page.getByRole('listitem', { name: /copy/ }).getByLabel('Campaign name'), 'Sunday');
  await page.getByRole('listitem', { name: 'Sunday' }).getByRole('button', { name: 'Delete' }).click();
  await expect(page.getByLabel('Campaign name')).toHaveCount(1);
  await expect(page.getByLabel('Campaign name')).toHaveValue('The Road to Harrowford');
  await page.getByRole('region', { name: 'Deleted' }).getByRole('button', { name: 'Bring it back' }).click();
  await button(page.getByRole('listitem', { name: 'Sunday' }), 'Open').click();
  await expect(button(page, 'Sunday')).toBeVisible();
  await expect(page.getByRole('tab', { name: 'Dogs 6' })).toBeVisible();
});
