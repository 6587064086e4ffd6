import { expect, test } from '../support/app';

test('the night ambush is played by keyboard with table dice, through a mistake and a kill', async ({
  app,
}) => {
  const press = (key) => app.page.keyboard.press(key);
  const logged = (text) => expect(app.page.getByRole('log')).toContainText(text);
  const option = (name) => app.page.getByRole('option', { name: new RegExp(`^${name}`) });
  const team = (name) => app.page.getByRole('group', { name });
  async function roll(why, face) {
    await expect(app.page.getByLabel(why)).toBeFocused();
    await app.page.keyboard.type(face);
  }

  await app.page.getByRole('button', { name: 'Open the sample campaign' }).press('Enter');
  await app.page.getByRole('heading', { name: 'Kennel', exact: true }).waitFor();
  await press('ControlOrMeta+3');
  await press('ControlOrMeta+d');
  await expect(app.page.getByText('Sentry and Scrap are on watch: +3 for the party.')).toBeVisible();

  // A 2, with 3 for the dogs and 1 off for stealth, is just enough.
  await press('w');
  await roll('d10: The party: avoid surprise', '2');
  await roll('d10: The foes: avoid surprise', '8');
  await roll('d6: Odo’s guard dogs: attack, or only bark', '7');
  await expect(app.page.getByText('A d6 cannot show 7')).toBeVisible();
  await roll('d6: Odo’s guard dogs: attack, or only bark', '2');
  await logged('The party is not surprised. The die had +2.');
  await logged('The alarm wakes Hild, Odo, Wren and Frère Anselme.');

  await press('o');
  await logged('Hild orders an attack on Red Maud. Brutus and Gorse obey.');
  await press('x');
  await expect(option('Red Maud')).toContainText('down');
  // Past her two dogs.
  for (const key of 'jjjs') await press(key);
  await expect(option('Bandit 1')).toContainText('asleep');
  await press('i');
  await roll('Initiative for the party', '3');
  await roll('Initiative for the foes', '9');
  await logged('The party acts first');

  for (const undone of ['Roll initiative', 'Bandit 1 is asleep', 'Drop Red Maud']) {
    await press('ControlOrMeta+z');
    await expect(app.page.getByText(`Undone: ${undone}`)).toBeVisible();
  }
  await expect(option('Red Maud')).toContainText('19/19');
  await expect(option('Brutus')).toContainText('on Red Maud');

  // Seven friends among seventeen creatures, and two dogs: 1 - (10/17)^2.
  await expect(team('Hild’s war dogs')).toContainText('If Hild drops, 65% that a friend is attacked.');
  await press('Shift+X');
  await logged('Without Hild, Brutus and Gorse go loose at their next action.');

  await press('t');
  await press('o');
  await roll('Odo’s guard dogs: obey', '5');
  await expect(app.page.getByLabel('Odo’s guard dogs: right target')).toBeFocused();
  await app.kill();
  await app.launch();
  await roll('Odo’s guard dogs: right target', '4');
  await logged('Odo orders an attack on Bandit 1. Sentry and Scrap obey.');
  await expect(option('Hild ')).toContainText('down');

  await press('r');
  await roll('Initiative for the party', '1');
  await roll('Initiative for the foes', '0');
  await expect(app.page.getByRole('heading', { name: 'Round 2' })).toBeVisible();
  const [scene] = (await app.data()).scenes;
  const { pages } = await app.ask('journal.search', { lines: 1, sceneId: scene.id });
  expect(pages[0].entries[1].text).toContain('Brutus and Gorse are loose');
});
