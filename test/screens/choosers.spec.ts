import { expect, test } from '../support/app';
import { dogsField } from '../support/dog-choice';

const option = (scope, name) => scope.getByRole('option', { name });
const chosenIn = (scope) => scope.getByRole('listbox').getByRole('option', { selected: true });
const click = (scope, name) => scope.getByRole('button', { name, exact: true }).click();

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

async function openPlanner(app) {
  await app.go('Calendar');
  await click(app.page, 'Plan lessons…');
  await expect(dogsField(app.page)).toBeFocused();
}

/** Buys dogs, and gives names to some by their place in the order of buying. */
async function buyDogs(app, count, names) {
  const ids = [];
  while (ids.length < count)
    ids.push(...(await app.run('dog.buy', { count: Math.min(1000, count - ids.length), role: 'sled' })).ids);
  for (const [place, name] of Object.entries(names))
    await app.run('dog.edit', { ids: [ids[place - 1]], name });
  return ids;
}

test('the 201st and the 5,000th dog can be chosen in the planner', async ({ app }) => {
  const { page } = app;
  await app.startEmpty();
  await app.run('person.add', { name: 'Hild', animalTraining: true });
  const ids = await buyDogs(app, 5000, { 201: 'Quillon', 5000: 'Zzyzx' });
  await openPlanner(app);
  await page.keyboard.type('quillon\n');
  await expect(dogsField(page)).toHaveValue('Quillon');

  await dogsField(page).click();
  await page.getByRole('searchbox').fill('zzyzx');
  await option(page, 'Zzyzx').locator('[data-tick]').click();
  await click(page, 'Done');
  await expect(dogsField(page)).toHaveValue('Quillon and Zzyzx');
  await page.getByRole('checkbox', { name: 'Heel' }).check();
  await page.getByRole('button', { name: /^Plan \d+ lessons/ }).click();
  await expect(page.getByRole('dialog')).toBeHidden();
  const { dogs } = await app.data();
  expect(dogs.filter(({ lessons }) => lessons.length).map(({ id }) => id)).toEqual([ids[200], ids[4999]]);
});

test('a dialog’s dogs are chosen by keyboard, and follow the campaign', async ({ app }) => {
  const { page } = app;
  await app.openSample();
  await openPlanner(app);
  await expect(dogsField(page)).toHaveValue('Brutus');
  await expect(page.getByRole('listbox')).toBeHidden();
  await press(page, 'ArrowDown', 'ArrowDown', 'Shift+ArrowDown', 'Enter');
  await expect(dogsField(page)).toHaveValue('Hild’s war dogs (2 dogs)');
  await press(page, 'Space', 'Escape');
  await expect(page.getByRole('listbox')).toBeHidden();
  await expect(dogsField(page)).toBeFocused();
  await page.keyboard.type('labrador');
  await press(page, 'ArrowDown', 'Enter');
  await expect(dogsField(page)).toHaveValue('Biscuit');
  await page.keyboard.type('hild\n');

  const { dogs } = await app.data();
  await app.run('dog.setStatus', { ids: [dogs[0].id], status: 'sold' });
  await expect(dogsField(page)).toHaveValue('Gorse');
  await dogsField(page).click();
  await app.run('dog.create', { name: 'Latecomer' });
  await page.getByRole('searchbox').fill('late');
  await option(page, 'Latecomer').click();
  await expect(dogsField(page)).toHaveValue('Latecomer');
  await dogsField(page).click();
  await page.getByRole('heading', { name: 'Plan lessons' }).click();
  await expect(page.getByRole('listbox')).toBeHidden();
});

test('the kennel’s list takes Ctrl, Shift, Space, Ctrl+A and headings, and always keeps a dog', async ({
  app,
}) => {
  const { page } = app;
  await app.openSample();
  await option(page, /^Brutus/).click({ modifiers: ['ControlOrMeta'] });
  await expect(chosenIn(page)).toHaveText([/Brutus/]);
  await press(page, 'ControlOrMeta+ArrowDown', 'ControlOrMeta+ArrowDown', 'Space');
  await expect(chosenIn(page)).toHaveText([/Brutus/, /Scrap/]);
  await option(page, /^Gorse/).click();
  await press(page, 'Shift+ArrowDown', 'Shift+ArrowDown', 'Shift+ArrowUp');
  await expect(chosenIn(page)).toHaveText([/Gorse/, /Scrap/]);
  await option(page, 'Odo’s guard dogs').click();
  await expect(chosenIn(page)).toHaveText([/Scrap/, /Sentry/]);
  await press(page, 'ControlOrMeta+a');
  await expect(chosenIn(page)).toHaveCount(6);

  await press(page, 'n');
  await expect(chosenIn(page)).toHaveCount(1);
  await expect(page.getByRole('listbox')).toHaveAttribute(
    'aria-activedescendant',
    await chosenIn(page).getAttribute('id'),
  );
});

test('the last of 100 dogs is reached without a search, and enlisted alone', async ({ app }) => {
  const { page } = app;
  await app.startEmpty();
  await app.run('scene.create', {});
  await buyDogs(app, 100, { 100: 'Zzyzx' });
  await app.go('Encounter');
  await page.getByRole('button', { name: 'Add the party' }).click();
  await expect(page.getByRole('button', { name: 'Add 100' })).toBeVisible();
  await click(page, 'Tick none');
  await press(page, 'Tab', 'End', 'Space', 'Enter');
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(option(page, /^Zzyzx/)).toBeVisible();
  expect((await app.data()).scenes[0].members).toHaveLength(1);
});

test('a team is left behind, and one of it is moved to be alone', async ({ app }) => {
  const { page } = app;
  await app.openSample();
  await app.go('Calendar');
  const span = page.getByRole('group', { name: 'Span 1' });
  await span.getByText('Everyone is together').click();
  await span.getByRole('searchbox').fill('odo’s guard');
  await press(page, 'Enter');
  await click(span, 'Alone');
  await option(span, 'Scrap').click();
  await expect(span.locator('summary')).toHaveText('Behind: Sentry. Alone: Scrap');
  await click(span, 'Bring everyone together');
  await expect(span.locator('summary')).toHaveText('Everyone is together');
});
