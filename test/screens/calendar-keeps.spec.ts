import { expect, test } from '../support/app';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const choose = (scope, label, option) =>
  scope.getByLabel(label, { exact: true }).selectOption({ label: option });

test('a halted journey and those left behind outlast a restart and an undo', async ({ app }) => {
  await app.startEmpty();
  const { id } = await app.run('dog.create', { name: 'Rex' });
  await app.run('note.add', { day: 4, text: 'A ford' });
  await app.run('time.advance', { spans: [{ days: 10, behindIds: [id] }], stopAtDecision: true });
  await app.quit();
  await app.launch();
  const { page } = app;
  await app.go('Calendar');
  await expect(page.getByText('Behind: Rex')).toBeVisible();
  await page.getByRole('tab', { name: 'Digest' }).click();
  await button(page, 'Go on').click();
  await expect(button(page, 'Go on')).toBeHidden();
  await page.keyboard.press('ControlOrMeta+z');
  await expect(page.getByText('stopped for your note, “A ford”, with 6 days')).toBeVisible();
});

test('a calendar of one’s own outlasts Enter, a look at another and the use of another', async ({ app }) => {
  const { page } = app;
  await app.startEmpty();
  await app.go('Calendar');
  const dialog = page.getByRole('dialog');
  async function use(name) {
    if (await dialog.isHidden()) await button(page, 'Date and calendar…').click();
    await choose(dialog, 'Calendar', name);
    await button(page, 'Use this calendar').click();
    await expect(dialog).toBeHidden();
  }
  await button(page, 'Date and calendar…').click();
  await choose(dialog, 'Calendar', 'A calendar of your own');
  for (const [label, text] of [
    ['Name of month 1', 'Thaw'],
    ['Weekdays, with commas', 'Sun, Moon'],
  ]) {
    await page.getByLabel(label).fill(text);
    await page.keyboard.press('Enter');
  }
  await expect(page.getByLabel('Today’s weekday')).toContainText('Moon');
  await choose(dialog, 'Calendar', 'Harptos');
  await use('A calendar of your own');
  await use('Harptos');
  await use('Our calendar (used before)');
  await expect(page.getByRole('banner').first()).toContainText('1 Thaw 0');
});

test('a note stays until its date is whole, and Go to a date keeps Shieldmeet', async ({ app }) => {
  const { page } = app;
  await app.openSample();
  await app.go('Calendar');
  const { id } = await app.run('note.add', { day: 0, text: 'Wolves' });
  const date = page.getByRole('group', { name: 'Date of the note' });
  await date.getByLabel('Day').fill('20');
  await page.keyboard.press('Tab');
  await choose(date, 'Month', 'Mirtul');
  await date.getByLabel('Year').fill('1369');
  await page.keyboard.press('Enter');
  await expect(date).toBeHidden();
  expect((await app.data()).notes.find((note) => note.id === id).day).toBe(366 + 39);

  const goTo = page.getByRole('group', { name: 'Go to a date' });
  async function setYear(year) {
    await goTo.getByLabel('Year').fill(year);
    await page.keyboard.press('Enter');
  }
  await setYear('1369');
  await choose(goTo, 'Month', 'Shieldmeet');
  await setYear('1372');
  await expect(page.getByRole('region', { name: 'Shieldmeet 1372 DR' })).toBeVisible();
});

test('the timeline’s search finds a queued lesson by its trainer', async ({ app }) => {
  const { page } = app;
  await app.startEmpty();
  const trainerId = (await app.run('person.add', { name: 'Mira' })).id;
  const { id } = await app.run('dog.create', {
    name: 'Rex',
    type: 'mongrel',
    role: 'none',
    traits: { intelligence: 5 },
  });
  await app.run('lesson.plan', { ids: [id], trainerId, skills: [{ skillId: 'attack' }] });
  await app.go('Calendar');
  await page.getByRole('tab', { name: 'Timeline' }).click();
  await page.getByLabel('Search the timeline').fill('mira queued');
  await expect(button(page, 'Come')).toBeHidden();
  await expect(button(page, 'Attack')).toBeVisible();
});

test('at 150% the month and the timeline cut off no words', async ({ app }) => {
  const { page } = app;
  await app.openSample();
  await app.go('Calendar');
  await app.resize(1366, 768);
  await app.ask('app.changeSettings', { zoom: 1.5 });
  const cutOff = (elements) =>
    elements
      .filter((each) => each.scrollWidth > each.clientWidth + 1 || each.scrollHeight > each.clientHeight + 3)
      .map(({ textContent }) => textContent);
  await expect.poll(() => page.locator('.days .mark').evaluateAll(cutOff)).toEqual([]);
  await page.getByRole('tab', { name: 'Timeline' }).click();
  await expect(button(page, 'Hold')).toBeVisible();
  await expect.poll(() => page.locator('.list :is(.words > *, .lane)').evaluateAll(cutOff)).toEqual([]);
});
