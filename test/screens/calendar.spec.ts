import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, fixture, test } from '../support/app';
import { chooseDogs, dogsField } from '../support/dog-choice';

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const choose = (scope, label, option) =>
  scope.getByLabel(label, { exact: true }).selectOption({ label: option });
const today = (page) => page.getByRole('banner').first();
const digest = (page) => page.getByRole('region', { name: 'Digest' });
const decisions = (page) => page.getByRole('region', { name: 'Decisions' });

async function bondDialog(page, name) {
  await press(page, 'Bonds');
  await page.getByRole('menuitem', { name }).click();
  return page.getByRole('dialog');
}

async function setSpan(page, number, days, pace, hours?) {
  const span = page.getByRole('group', { name: `Span ${number}` });
  await span.getByLabel('Days').fill(String(days));
  await choose(span, 'Pace', pace);
  if (hours) await span.getByLabel('Hours').fill(String(hours));
  return span;
}

const advance = (page) => page.getByRole('button', { name: /^Advance \d+ days?, to/ }).click();

/** Opens a lesson from the timeline, and types figures over its secrets. */
async function fixLesson(page, title, figures) {
  await page.getByRole('tab', { name: 'Timeline' }).click();
  await press(page, title);
  for (const [label, value] of Object.entries(figures)) {
    await page.getByLabel(label).fill(String(value));
    await page.keyboard.press('Tab');
  }
  await press(page, 'Close');
}

async function plan(page, trainer, skill, acquire = false) {
  await press(page, 'Plan lessons…');
  await choose(page.getByRole('dialog'), 'Trainer', trainer);
  await page.getByRole('checkbox', { name: skill }).check();
  if (acquire) {
    await expect(page.getByText(`${skill} will not fit the slots`)).toBeVisible();
    await page.getByLabel('Teach what will not fit').check();
  }
  await press(page, 'Plan 1 lesson');
  await expect(page.getByRole('dialog')).toBeHidden();
}

test('a year of lessons on the road, a forced march, a failed skill, a death and an adoption', async ({
  app,
}) => {
  const { page } = app;
  await app.startEmpty();
  const hild = (await app.run('person.add', { name: 'Hild' })).id;
  const wren = (await app.run('person.add', { name: 'Wren', animalTraining: true })).id;
  const spec = { name: 'Rex', type: 'mongrel', masterId: hild, traits: { intelligence: 1 } };
  const rex = (await app.run('dog.create', spec)).id;
  await app.run('dog.setStanding', { ids: [rex], personId: wren, standing: 'pack' });
  await app.go('Calendar');

  await press(page, 'Date and calendar…');
  await choose(page.getByRole('dialog'), 'Calendar', 'Harptos');
  await press(page, 'Use this calendar');
  await expect(today(page)).toContainText('1 Hammer 1368 DR');

  // 16 days × 5/4 is 20: ten are earned in 20 short days, and the rest after the march.
  await plan(page, 'Hild', 'Alarm');
  await fixLesson(page, 'Alarm', { 'Base days': 16 });
  await setSpan(page, 1, 20, 'Travel', 1);
  await press(page, 'Add a span');
  await setSpan(page, 2, 1, 'Forced march');
  await press(page, 'Add a span');
  await setSpan(page, 3, 11, 'Downtime');
  await advance(page);
  await expect(digest(page)).toContainText(/Midwinter 1368 DR\s*Rex learns Alarm after 30 days/);
  await expect(today(page)).toContainText('2 Alturiak 1368 DR');
  await page.getByRole('tab', { name: 'Month' }).click();
  await press(page, 'Month before');
  await expect(page.getByRole('button', { name: /^Midwinter/ })).toContainText('Rex learns Alarm');

  await plan(page, 'Wren (training)', 'Heel', true);
  await fixLesson(page, 'Heel', { 'Base days': 8, 'Check, d20': 20 });
  for (const number of [3, 2])
    await page
      .getByRole('group', { name: `Span ${number}` })
      .getByLabel('Remove this span')
      .click();
  await setSpan(page, 1, 334, 'Downtime', 2);
  await advance(page);
  await expect(digest(page)).toContainText(/11 Alturiak 1368 DR\s*Rex has not learned Heel/);
  await expect(page.getByRole('region', { name: 'Advance' })).toContainText('stopped early, with 324 days');
  await press(page, 'Try again');
  await fixLesson(page, 'Heel', { 'Check, d20': 1 });

  await choose(await bondDialog(page, 'A master dies'), 'Who has died', 'Hild');
  await press(page, 'Record the death');
  await expect(decisions(page)).toContainText('Rex is orphaned by the death of Hild');
  await press(page, 'Wren adopts Rex');
  await expect(decisions(page)).toContainText('Nothing is waiting');
  await page.getByRole('tab', { name: 'Digest' }).click();
  const before = await app.data();
  await press(page, 'Go on');
  await expect(digest(page)).toContainText(/21 Alturiak 1368 DR\s*Rex learns Heel/);
  await expect(digest(page)).toContainText('Rex accepts Wren as its master and alpha');
  await expect(today(page)).toContainText('1 Hammer 1369 DR');
  expect((await app.data()).dogs[0]).toMatchObject({ masterId: wren, alphaId: wren, lessons: [] });

  await page.keyboard.press('ControlOrMeta+z');
  await expect(today(page)).toContainText('12 Alturiak 1368 DR');
  expect(await app.data()).toEqual(before);
});

test('hiding secrets removes every length, end date and bar, and outlasts a restart', async ({ app }) => {
  await app.openSample();
  const secrets = /(ends|fails) (\d+ )?\w+ \d+ DR|×|last owner will|Biscuit: Hand signals|Finished on/;
  await app.go('Calendar');
  await expect(app.page.getByRole('main')).toContainText(secrets);
  await press(app.page, 'Hide secrets');
  await expect(app.page.getByRole('main')).not.toContainText(secrets);
  await app.quit();
  await app.launch();

  const { page } = app;
  const body = page.locator('body');
  await expect(page.getByRole('button', { name: /^Greengrass/ })).toBeVisible();
  await expect(body).not.toContainText(secrets);
  await page.keyboard.press('t');
  await expect(body).toContainText('in training, 9 days so far');
  await expect(page.locator('.bar')).toHaveCount(0);
  await press(page, 'Hold');
  await expect(page.getByRole('dialog')).toContainText('Trainer');
  await expect(body).not.toContainText(secrets);
  await page.keyboard.press('Escape');
  await page.keyboard.press('l');
  await chooseDogs(page, 'Sentry');
  await page.getByRole('checkbox', { name: 'Heel' }).check();
  await expect(page.getByRole('dialog')).toContainText('starts today');
  await expect(page.getByRole('dialog')).not.toContainText(/days|DR/);
  await page.keyboard.press('Escape');
  await app.go('Kennel');
  await page.getByRole('option', { name: /Brutus/ }).click();
  await expect(page.getByRole('region', { name: 'Training' })).toContainText('9 days so far');
  await expect(body).not.toContainText(secrets);
});

test('a team is planned at once, and the date that was promised is kept', async ({ app }) => {
  const { page } = app;
  await app.openSample();
  await app.go('Calendar');
  await press(page, 'Plan lessons…');
  await chooseDogs(page, 'Odo’s guard dogs');
  await expect(dogsField(page)).toHaveValue('Odo’s guard dogs (2 dogs)');
  await page.getByRole('checkbox', { name: 'Haul' }).check();
  await page.getByRole('radio', { name: /Odo/ }).check();
  await expect(page.getByRole('button', { name: 'Plan 2 lessons' })).toBeEnabled();
  const date = await page.locator('dialog footer b').textContent();
  await press(page, 'Plan 2 lessons');
  await page.getByLabel('Stop at the first decision').uncheck();
  await press(page, 'A year');
  await expect(digest(page)).toBeVisible();
  await page.getByRole('tab', { name: 'Month' }).click();
  const { pages } = await app.ask('journal.search', { lines: 1 });
  const { day } = pages[0].entries.findLast(({ text }) => text.includes('learns Haul'));
  await page.keyboard.press('ControlOrMeta+z');
  await expect(today(page)).toContainText('12 Tarsakh 1368 DR');
  await page.locator('[aria-current=date]').focus();
  for (let step = 0; step < day; step++) await page.keyboard.press('ArrowRight');
  await expect(page.getByRole('region', { name: date })).toContainText('Haul');
});

test('a newcomer meets the dogs, is acclimated, and joins the pack; a dog left behind misses it', async ({
  app,
}) => {
  const { page } = app;
  await app.openSample();
  await app.run('person.add', { name: 'Tam' });
  await app.go('Calendar');
  const meeting = await bondDialog(page, 'A newcomer');
  await choose(meeting, 'Newcomer', 'Tam');
  await meeting.getByLabel('Reaction bonus').fill('20');
  await press(page, 'Roll reactions');
  await expect(page.getByText('is a friend to Brutus, Gorse, Biscuit and Dirge')).toBeVisible();
  const acclimating = await bondDialog(page, 'Acclimate');
  await choose(acclimating, 'Owner', 'Tam');
  await press(page, 'Start the work');

  await page.getByLabel('Stop at the first decision').uncheck();
  const span = await setSpan(page, 1, 42, 'Travel');
  await span.getByText('Everyone is together').click();
  await span.getByRole('searchbox').fill('dirge');
  await span.getByRole('option', { name: 'Dirge' }).click();
  await advance(page);
  const proposal = decisions(page).getByRole('listitem').filter({ hasText: 'Brutus, Gorse' });
  await proposal.getByRole('button', { name: 'Confirm' }).click();
  await expect(proposal).toBeHidden();
  const { dogs, people } = await app.data();
  const { id } = people.find(({ name }) => name === 'Tam');
  expect([dogs[0].standing[id], dogs[0].ownerIds.includes(id), dogs[5].standing[id]]).toEqual([
    'pack',
    true,
    'friend',
  ]);
});

test('a person’s sheet records a death and a raising', async ({ app }) => {
  const { page } = app;
  await app.openSample();
  await page.getByRole('tab', { name: 'People' }).click();
  await page.getByRole('option', { name: /Hild/ }).click();
  const fate = page.getByRole('region', { name: 'Meetings and fate' });
  await press(page, 'Dies');
  await expect(fate).toContainText('Brutus and Gorse are orphaned');
  await expect(fate).toContainText('Gorse’s Heel, Gorse’s Stay and Gorse’s Guard');
  await choose(fate, 'New trainer', 'Odo (handling)');
  await expect(fate).not.toContainText('Paused');
  await press(page, 'Is raised from the dead');
  await expect(fate).not.toContainText('orphaned');
});

test('a calendar is imported and edited, and a note stays on the year’s last day', async ({ app }) => {
  const { page } = app;
  await app.startEmpty();
  await app.go('Calendar');
  await press(page, 'Date and calendar…');
  const importing = () => press(page, 'Import from Simple Calendar…');
  const broken = path.join(app.folder, 'broken.json');
  writeFileSync(broken, '{"calendar":{"months":[]}}');
  await app.pickFile(broken, importing);
  await expect(page.getByRole('dialog')).toContainText('needs at least one month');
  await app.pickFile(fixture('simple-calendar.json'), importing);
  await page.getByText('Edit the year: 61 days, 62 in a leap year').click();
  await press(page, 'Add a month after Frost');
  await page.getByLabel('Name of month 5').fill('Yule');
  await page.getByLabel('Days in Yule', { exact: true }).fill('1');
  await page.getByLabel('Yule is a festival').check();
  await press(page, 'Use this calendar');
  await expect(today(page)).toContainText('5 Highsun 212 AF');

  await press(page, 'Month after');
  const yule = page.getByRole('button', { name: /^Yule 212 AF/ });
  await yule.click();
  await page.getByLabel('New note').fill('<b>Wolves</b> at the gate');
  await page.keyboard.press('Enter');
  await expect(yule).toContainText('<b>Wolves</b> at the gate');
  await press(page, 'Advance 37 days to here');
  await expect(digest(page)).toContainText(/Yule 212 AF\s*Note: <b>Wolves/);
});
