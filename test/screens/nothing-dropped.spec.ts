// An act drops nothing that it does not mention, and the screen says only what is so.
import { expect, test } from '../support/app';

let page;
const button = (name, within = page) => within.getByRole('button', { name, exact: true });
const field = (name) => page.getByLabel(name, { exact: true });
const diePrompt = () => page.getByRole('region', { name: 'Table dice' });

test.beforeEach(async ({ app }) => {
  ({ page } = app);
  await app.startEmpty();
  await app.run('dog.create', {
    name: 'Rex',
    type: 'tracking',
    traits: { intelligence: 1, aggressiveness: 5 },
  });
});

test('text that is no number leaves an override as it was', async ({ app }) => {
  await field('AC').fill('3');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('button', { name: /^Undo: Override/ })).toBeVisible();
  await field('AC').selectText();
  await page.keyboard.type('2-');
  await page.keyboard.press('Enter');
  await field('Move').click();
  await expect(field('AC')).toHaveValue('3');
  expect((await app.data()).dogs[0].overrides).toEqual({ ac: 3 });
});

test('text that is typed while a die waits is kept', async ({ app }) => {
  await app.ask('app.changeSettings', { tableDice: true });
  await button('Roll nerve').click();
  await expect(diePrompt()).toBeVisible();
  await field('Description').fill('One white paw');
  await diePrompt().getByRole('textbox').pressSequentially('12');
  await expect(diePrompt()).toHaveCount(0);
  expect((await app.data()).dogs[0].description).toBe('One white paw');
});

test('cancelling a dialog cancels its die', async ({ app }) => {
  await app.ask('app.changeSettings', { tableDice: true });
  await button('Pick or type…').click();
  await button('Add the dog').click();
  await expect(diePrompt()).toBeVisible();
  await button('Cancel').click();
  await expect(diePrompt()).toHaveCount(0);
  expect((await app.data()).dogs).toHaveLength(1);
});

test('the sheet tells of a lost skill, a typed score and an attack bonus', async ({ app }) => {
  await page.getByRole('button', { name: 'Roll a check on Intelligence' }).hover();
  await expect(page.getByRole('tooltip')).toContainText('The score was typed, and includes +1');
  await field('Type').selectOption('War');
  await expect(page.getByText('Done: Edit Rex, losing Tracking.')).toBeVisible();
  const { house } = (await app.data()).ruleset;
  await app.run('rules.edit', { house: { ...house, ascendingAc: true } });
  await expect(field('Attack')).toHaveValue('+1');
  await field('Attack').fill('6');
  await page.keyboard.press('Enter');
  await expect(field('Attack')).toHaveValue('+6');
});

test('the search finds a skill by its new name', async ({ app }) => {
  const search = page.getByRole('searchbox');
  await search.fill('scent');
  await expect(page.getByText('No dog matches')).toBeVisible();
  const { skills } = (await app.data()).ruleset;
  await app.run('rules.edit', {
    skills: skills.map((skill) => (skill.id === 'tracking' ? { ...skill, name: 'Scenting' } : skill)),
  });
  await expect(page.getByRole('listbox', { name: 'Dogs' })).toContainText('Rex');
});

test('the focus stays on a list after “Someone new…”', async () => {
  await field('Master').selectOption('Someone new…');
  await page.keyboard.type('Hild');
  await page.keyboard.press('Enter');
  await expect(field('Master').locator(':checked')).toHaveText('Hild');
  await expect(field('Master')).toBeFocused();
});

test('a long name leaves room for a team’s title', async ({ app }) => {
  const { id } = await app.run('person.add', { name: 'Hild the '.repeat(20), handles: ['war'] });
  await app.run('dog.buy', { count: 1, role: 'war', handler: id });
  await page.getByRole('tab', { name: 'Teams' }).click();
  expect((await field('Team name').boundingBox()).width).toBeGreaterThan(400);
});

test('the preview numbers its sheets as they will print', async ({ app }) => {
  await app.run('dog.buy', { count: 20, role: 'sled' });
  await app.go('Cards');
  await page.keyboard.press('a');
  await button('Show later dogs').click();
  await expect(page.locator('figcaption').first()).toHaveText('Sheet 4, front');
});

test('a refusal goes when the GM tries again', async ({ app }) => {
  const drop = (name, text) =>
    page.evaluate(
      ([name, text]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text], name));
        dispatchEvent(new DragEvent('drop', { dataTransfer }));
      },
      [name, text],
    );
  await drop('broken.houndmaster', '{');
  await expect(page.getByText('Not done.')).toBeVisible();
  await drop('dogs.csv', 'Name,Role\nFang,war');
  await expect(page.getByRole('dialog')).toBeVisible();
  await expect(page.getByText('Not done.')).toHaveCount(0);
  expect((await app.data()).dogs).toHaveLength(1);
});
