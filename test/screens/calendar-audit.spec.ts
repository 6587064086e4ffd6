import { test } from '../support/app';
import { audit } from '../support/audit';
import { chooseDogs, dogsField } from '../support/dog-choice';

const tab = (page, name) => page.getByRole('tab', { name }).click();
const press = (page, name) => page.getByRole('button', { name }).first().click();

test('the empty calendar is sound at every size, theme and zoom', async ({ app }) => {
  const { page } = app;
  await app.startEmpty();
  await app.go('Calendar');
  for (const name of ['Month', 'Timeline', 'Digest']) {
    await tab(page, name);
    await audit(app, `calendar-empty-${name.toLowerCase()}`);
  }
  await press(page, 'Plan lessons…');
  await page.getByRole('dialog').waitFor();
  await audit(app, 'calendar-empty-planner');
});

test('so is a busy one', async ({ app }) => {
  const { page } = app;
  await app.openSample();
  await app.go('Calendar');
  await press(page, /^Greengrass/);
  await audit(app, 'calendar-month');
  await tab(page, 'Timeline');
  await audit(app, 'calendar-timeline');
  await press(page, 'A month');
  const { people } = await app.data();
  await app.run('person.die', { id: people[0].id });
  await press(page, 'Add a span');
  await audit(app, 'calendar-digest');
  await page.getByText('Everyone is together').first().click();
  await page.getByRole('option', { name: 'Wren', exact: true }).click();
  await audit(app, 'calendar-behind');
  await press(page, 'Hide secrets');
  await tab(page, 'Timeline');
  await audit(app, 'calendar-hidden');
});

test('so are the planner, the editor and a lesson', async ({ app }) => {
  const { page } = app;
  await app.openSample();
  await app.go('Calendar');
  await press(page, 'Plan lessons…');
  await chooseDogs(page, 'Sentry');
  for (const name of ['Protect', 'Trick', 'Rescue']) await page.getByRole('checkbox', { name }).check();
  await audit(app, 'calendar-planner');
  await dogsField(page).click();
  await audit(app, 'calendar-planner-dogs');
  await press(page, 'All 6 dogs');
  await page.getByLabel('Teach what will not fit').check();
  await audit(app, 'calendar-planner-team');
  await press(page, 'Cancel');
  await press(page, 'Date and calendar…');
  await page.getByText('Edit the year').click();
  await audit(app, 'calendar-editor');
  await press(page, 'Cancel');
  await tab(page, 'Timeline');
  for (const title of ['Hold', 'Bond with Wren']) {
    await press(page, title);
    await page.getByRole('dialog').waitFor();
    await audit(app, `calendar-${title.slice(0, 4).toLowerCase()}`);
    await press(page, 'Close');
  }
});

test('so are the dialogs for bonds', async ({ app }) => {
  const { page } = app;
  await app.openSample();
  await app.go('Calendar');
  for (const name of ['Acclimate', 'Train', 'A newcomer', 'Sell', 'A master dies']) {
    await press(page, 'Bonds');
    await page.getByRole('menuitem', { name: new RegExp(`^${name}`) }).click();
    await page.getByRole('dialog').waitFor();
    await audit(app, `calendar-${name.toLowerCase().replaceAll(' ', '-')}`);
    await press(page, 'Cancel');
  }
});
