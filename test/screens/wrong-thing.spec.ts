// An act is done once, to what the GM is looking at.
import { expect, test } from '../support/app';

let page;
const button = (name, within = page) => within.getByRole('button', { name, exact: true });
const box = (name) => page.getByRole('textbox', { name, exact: true });
const history = async (app) => (await app.ask('app.start')).update.history;

/** As a hand does it, with time between the clicks for the screen to change. */
async function slowDoubleClick(target) {
  await target.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await target.boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  for (const clickCount of [1, 2]) {
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
    await page.waitForTimeout(200);
  }
}

test.beforeEach(async ({ app }) => {
  ({ page } = app);
  await app.openSample();
});

test('Undo after deleting a campaign brings it back, and leaves the others alone', async ({ app }) => {
  await app.run('person.add', { name: 'Kept' });
  await app.ask('campaign.create', { name: 'Sunday' });
  await app.go('Campaigns');
  const row = (name) => page.getByRole('listitem', { name, exact: true });
  await slowDoubleClick(button('Delete', row('Sunday')));
  expect((await app.ask('app.start')).update.shelf).toMatchObject({
    openId: null,
    campaigns: [{ deleted: false }, { deleted: true }],
  });
  await page.keyboard.press('ControlOrMeta+z');
  await expect(row('Sunday')).toContainText('open now');

  await button('Open').click();
  await app.go('Campaigns');
  await button('Delete', row('Sunday')).click();
  await button('Undo: Delete Sunday').click();
  await expect(button('Open', row('Sunday'))).toBeVisible();
  await page.keyboard.press('ControlOrMeta+z');
  await page.keyboard.press('ControlOrMeta+Shift+z');
  await expect(button('Bring it back', row('Sunday'))).toBeVisible();
  expect(await history(app)).toMatchObject({ undo: { label: 'Add Kept' }, redo: null });
});

test('copies of a campaign are told apart, and any can be renamed', async ({ app }) => {
  await app.ask('campaign.createSample');
  await app.run('dog.create', {});
  await app.go('Campaigns');
  const rows = page.getByRole('region', { name: 'On this computer' }).getByRole('listitem');
  await expect(rows).toContainText([/6 dogs · changed/, /7 dogs · changed/]);
  await expect(rows.last().getByRole('textbox')).toHaveValue(/\(2\)$/);
  await rows.first().getByRole('textbox').fill('Saturday');
  await page.keyboard.press('Enter');
  await expect(rows.first()).toHaveAttribute('aria-label', 'Saturday');
  expect((await app.data()).dogs).toHaveLength(7);
  await button('Open').click();
  await expect.poll(async () => (await app.data()).info.name).toBe('Saturday');
});

test('a warning does not follow the GM to a dialog, a screen or a campaign', async ({ app }) => {
  for (const moveOn of [
    () => page.keyboard.press('F1'),
    () => app.go('Kennel'),
    () => app.ask('campaign.createSample'),
  ]) {
    await app.go('Rules');
    await page.getByRole('tab', { name: 'Skills' }).click();
    await button('Remove Tracking').click();
    await expect(button('Do it anyway')).toBeVisible();
    await moveOn();
    await expect(button('Do it anyway')).toHaveCount(0);
    await page.keyboard.press('Escape');
  }
});

test('in a text box Undo takes back typing, and only that box’s', async ({ app }) => {
  await box('Name').fill('Fang');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('button', { name: /^Undo: Edit/ })).toBeVisible();
  for (const field of [box('New memory'), page.getByRole('searchbox'), box('Description')]) {
    const before = await field.inputValue();
    await field.press('x');
    for (let press = 0; press < 3; press++) await page.keyboard.press('ControlOrMeta+z');
    await expect(field).toBeFocused();
    await expect(field).toHaveValue(before);
    await page.keyboard.press('ControlOrMeta+Shift+z');
    await expect(field).toHaveValue(/x/);
    await page.keyboard.press('ControlOrMeta+z');
  }
  expect((await history(app)).redo).toBeNull();

  await page.getByRole('tab', { name: 'People' }).click();
  const newPerson = box('New person’s name');
  await newPerson.pressSequentially('Tpyo');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(newPerson).not.toHaveValue('Tpyo');
  expect((await history(app)).redo).toBeNull();
  // Once the name is handed over, there is no typing left to take back.
  await newPerson.fill('Wat');
  await page.keyboard.press('Enter');
  await expect(button('Undo: Add Wat')).toBeVisible();
  await page.keyboard.press('ControlOrMeta+z');
  await expect(button('Redo: Add Wat')).toBeVisible();
});

test('a double click acts once, unless the button is one that counts', async ({ app }) => {
  const before = await app.data();
  await slowDoubleClick(button('Harder'));
  await expect(page.getByLabel('Difficulty')).toHaveText('2 harder');
  await slowDoubleClick(
    page
      .getByRole('region', { name: 'Skills' })
      .getByRole('button', { name: /^Remove/ })
      .first(),
  );
  await page.getByRole('tab', { name: 'People' }).click();
  await slowDoubleClick(button('Remove'));
  await app.go('Rules');
  await page.getByRole('tab', { name: 'Types and breeds' }).click();
  await slowDoubleClick(button('Remove Bloodhound'));
  const sizes = ({ dogs, people, ruleset }) => [
    dogs.flatMap(({ skills }) => skills).length,
    people.length,
    ruleset.types.tracking.breeds.length,
  ];
  expect(sizes(await app.data())).toEqual(sizes(before).map((size) => size - 1));
});

test('a double click on End the fight only ends it', async ({ app }) => {
  const [{ id: sceneId, members }] = (await app.data()).scenes;
  await app.run('fight.initiative', { sceneId });
  await app.run('creature.drop', {
    sceneId,
    ids: members.filter(({ side }) => side === 'foes').map(({ id }) => id),
  });
  await app.go('Encounter');
  await slowDoubleClick(button('End the fight'));
  expect((await history(app)).undo.label).toBe('End the fight');
});

test('a held key acts once, and Delete leaves what a search has hidden', async ({ app }) => {
  const list = page.getByRole('listbox', { name: 'Dogs' });
  await list.focus();
  for (const key of ['Delete', 'n']) {
    for (let repeat = 0; repeat < 4; repeat++) {
      await page.keyboard.down(key);
      await page.waitForTimeout(80);
    }
    await page.keyboard.up(key);
    expect((await app.data()).dogs).toHaveLength(key === 'n' ? 6 : 5);
  }
  const [{ name }] = (await app.data()).dogs;
  await page.getByRole('searchbox').fill(name);
  await list.press('Delete');
  expect((await history(app)).undo.label).toMatch(/^Add /);
});

test('Enter in Add party adds only those that the search shows', async ({ app }) => {
  const [{ id, name }] = (await app.data()).dogs;
  await app.run('dog.edit', { ids: [id], name: 'Zed' + name });
  const { id: sceneId } = await app.run('scene.create', {});
  const ids = (await app.data()).scenes.at(-1).members.map(({ id }) => id);
  await app.run('scene.dismiss', { sceneId, ids });
  await app.go('Encounter');
  await page.getByLabel('Scene', { exact: true }).selectOption('New scene');
  await page.getByRole('button', { name: 'Add party…' }).click();
  await page.getByRole('searchbox').fill('Zed');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  expect((await app.data()).scenes.find((scene) => scene.id === sceneId).members).toMatchObject([{ id }]);
});

test('an amount that was left in the damage box is not added to', async ({ app }) => {
  await app.go('Encounter');
  for (const row of [1, 1, 2]) {
    await page.keyboard.type('d4');
    await page.getByRole('listbox').getByRole('option').nth(row).click();
    await page.keyboard.type('d1');
    await page.keyboard.press('Enter');
    await expect.poll(async () => (await history(app)).undo?.label).toMatch(/^1 damage/);
    await app.ask('play.undo');
  }
});

test('the die beside a trait rolls its check, and leaves the score', async ({ app }) => {
  const before = (await app.data()).dogs;
  await page.getByRole('button', { name: 'Roll a check on Loyalty' }).locator('svg.lucide').click();
  await expect(page.getByRole('button', { name: /^Undo: Loyalty check/ })).toBeVisible();
  expect((await app.data()).dogs).toEqual(before);
});
