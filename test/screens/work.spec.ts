import { expect, test } from '../support/app';
import { audit } from '../support/audit';
import { encounterScreen } from '../support/crypt';

async function kennel(app, role, names, spec = {}) {
  await app.startEmpty();
  const { id } = await app.run('person.add', { name: 'Hild', hp: 30, handles: [role] });
  const traits = { intelligence: 8, loyalty: 5, aggressiveness: 5, strength: 5 };
  for (const name of names) {
    const dog = await app.run('dog.create', {
      name,
      role,
      type: 'mongrel',
      masterId: id,
      traits,
      schooling: 'trained',
      ...spec,
    });
    await app.run('dog.override', { id: dog.id, stat: 'move', value: 15 });
  }
  await app.go('Encounter');
}

const type = async ({ page }, label, text) => {
  await page.getByLabel(label).fill(text);
  await page.keyboard.press('Enter');
  await page.getByLabel(label).blur();
};

/** Plays the next step by its key, with table dice. */
async function step(app, ...faces) {
  await app.page.keyboard.press('n');
  await roll(app, ...faces);
}

async function roll(app, ...faces) {
  const { prompt } = encounterScreen(app);
  for (const [why, face] of faces) {
    await expect(prompt().getByLabel(why)).toBeFocused();
    await app.page.keyboard.type(face);
  }
  await expect(prompt()).toBeHidden();
}

test('a trail is followed across a stream into a fight', async ({ app }) => {
  const { page } = app;
  const { button, logged, row } = encounterScreen(app);
  await kennel(app, 'bloodhound', ['Vesper']);
  await button('New trail').click();
  await page.getByLabel('Ground of leg 2').selectOption('Running water');
  await type(app, 'Hours since they passed', '14');
  await expect(page.getByText('68% to follow it to the end')).toBeVisible();
  await button('Add foes').click();
  await page.getByLabel('Find a foe').fill('4 orcs');
  await page.keyboard.press('Enter');
  await expect(page.getByLabel('They bleed, or number four or more')).toBeChecked();
  await expect(page.getByText('68% to follow it to the end')).toBeHidden();

  await app.ask('app.changeSettings', { tableDice: true });
  await step(app, ['find the scent', '3']);
  await logged('follows the scent over open ground');
  await step(app, ['find the scent', '8']);
  await logged('is at fault');
  await page.reload();
  await app.go('Encounter');
  await expect(button('Cast about')).toBeVisible();
  await step(app, ['find the scent', '5']);
  await logged('follows it across the water');
  await step(app, ['find the scent', '2']);
  await logged('The trail leads to the quarry, after 4 hours.');
  await button('Keep the memory').click();
  await expect(button('Remembered')).toBeVisible();
  await audit(app, 'trail-found');
  await step(app);
  await expect(page.getByText('Open the fight, or end the scene here.')).toBeVisible();
  await page.keyboard.press('o');
  await roll(app, ['The party: avoid surprise', '9'], ['The foes: avoid surprise', '2']);
  await logged('The foes are surprised.');
  await expect(row('Orc 4')).toBeVisible();
  await button(/^Undo/).first().click();
  await expect(button(/^Open the fight/)).toBeVisible();
});

test('a boar is found, run down and killed', async ({ app }) => {
  const { page } = app;
  const { button, logged, row } = encounterScreen(app);
  await kennel(app, 'hunting', ['Fleet', 'Belle']);
  await app.run('dog.edit', { ids: (await app.data()).dogs.map(({ id }) => id), quarry: 'boar' });
  await button('New hunt').click();
  await expect(page.getByRole('list', { name: 'The hunt' })).toContainText('Find the boar');
  await audit(app, 'hunt');
  await app.ask('app.changeSettings', { tableDice: true });
  await step(app, ['find the scent', '2']);
  await logged('finds the scent of boar');
  await step(app, ['right target', '3'], ['start', '3'], ['start', '4']);
  await logged('The boar breaks cover, 70 yards ahead.');
  await audit(app, 'hunt-chase');
  await step(app, ['push', '4']);
  await logged('The boar turns at bay.');
  await app.ask('app.changeSettings', { tableDice: false });
  await button('Open the fight').click();
  await row('Wild boar').click();
  await page.keyboard.press('d');
  await page.keyboard.type('40\n');
  await button('End the fight').click();
  await logged('1 boar in the bag and 50 days of food');
});

test('a sled is driven for three days', async ({ app }) => {
  const { page } = app;
  const { button, logged } = encounterScreen(app);
  await kennel(app, 'sled', ['Nanook', 'Sitka', 'Kaya', 'Frost', 'Tok', 'Juno', 'Ash', 'Birch']);
  const { day } = (await app.data()).info;
  await button('New sled journey').click();
  await type(app, 'Pounds of cargo', '440');
  await expect(page.getByText('20 miles a day')).toBeVisible();
  await type(app, 'Pounds of cargo', '420');
  await expect(page.getByText('3 days to go')).toBeVisible();
  await step(app);
  await logged('Day 1. The sled runs 30 miles on packed snow, with 60 to go.');
  await audit(app, 'sled');
  await button('Whole journey').click();
  await logged('90 miles in 3 days, on 27 rations');
  expect((await app.data()).info.day).toBe(day + 3);
});

test('the sample’s trail keeps what lies ahead from the players, and a chase follows it', async ({ app }) => {
  const { page } = app;
  const { button, logged } = encounterScreen(app);
  await app.openSample();
  await app.go('Encounter');
  await page.getByLabel('Scene', { exact: true }).selectOption('The trail to the bandits’ camp');
  await audit(app, 'trail');
  await button('Follow the scent').click();
  await logged('Dirge');
  await button('Hide secrets').click();
  await expect(page.getByRole('list', { name: 'The trail' })).not.toContainText('Rock');
  await expect(page.getByText(/to be in time|Black Piers|Hours since they passed/)).toHaveCount(0);
  await audit(app, 'trail-hidden');
  await button('Hide secrets').click();
  await expect(page.getByLabel('Hours since they passed')).toBeVisible();
  await page.keyboard.press('Shift+N');
  await page.getByLabel('Kind of scene').selectOption('Chase');
  await type(app, 'Their move', '15');
  await button('Next round').click();
  await logged('Round 1.');
  await audit(app, 'chase');
  await app.go('Rules');
  await page.getByRole('tab', { name: 'Work and life' }).click();
  await type(app, 'Days to a litter', '0');
  await expect(page.getByRole('alert')).toContainText('Days to a litter: must be a whole number');
  await type(app, 'Yards to escape', '400');
  await audit(app, 'rules-work');
  expect((await app.data()).ruleset.chase.escapeGap).toBe(400);
});

test('the keys of play pass a list that has the focus, and one scene leads to the next', async ({ app }) => {
  const { page } = app;
  const { button, logged, prompt } = encounterScreen(app);
  await kennel(app, 'bloodhound', ['Vesper']);
  await button('New trail').click();
  await app.run('scene.create', { name: 'The mill' });
  await page.getByLabel('Scene', { exact: true }).selectOption('A trail');
  await app.ask('app.changeSettings', { tableDice: true });
  await page.getByLabel('Ground of leg 1').press('ArrowDown');
  await step(app, ['find the scent', '2']);
  await logged(/follows the scent .* (damp|brush)/);
  for (const list of ['Ground of leg 3', 'Scene']) {
    await page.getByLabel(list, { exact: true }).focus();
    await step(app, ['find the scent', '2']);
  }
  await button('Open the fight').click();
  await page.getByRole('dialog', { name: 'Add foes' }).getByRole('button', { name: 'Cancel' }).click();
  await button('End without a fight').click();
  await audit(app, 'trail-over');
  await button('Next scene: The mill').click();
  await page.getByLabel('Who is sneaking').press('w');
  await expect(prompt()).toContainText('surprise');
});

test('hiding secrets says that prepared scenes are out of sight, whether or not there are any', async ({
  app,
}) => {
  const { page } = app;
  const { button, logged } = encounterScreen(app);
  await kennel(app, 'bloodhound', ['Vesper']);
  await button('New trail').click();
  await button('Follow the scent').click();
  await logged('Vesper');
  await button('Hide secrets').click();
  await expect(page.getByText('Prepared scenes are hidden.')).toBeVisible();
});
