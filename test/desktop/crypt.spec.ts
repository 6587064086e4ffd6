import { expect, test } from '../support/app';
import { audit } from '../support/audit';
import { CRYPT_TEXT, encounterScreen, gatherParty } from '../support/crypt';

test('a crypt is fought with no figure kept outside the app, through a kill, and undone', async ({ app }) => {
  test.slow();
  const { button, row, due, logged, submit } = encounterScreen(app);
  const press = (key) => app.page.keyboard.press(key);
  const closed = () => expect(app.page.getByRole('dialog')).toBeHidden();
  async function roll(...dice) {
    for (const [why, face] of dice) {
      await expect(app.page.getByLabel(why)).toBeFocused();
      await app.page.keyboard.type(face);
    }
  }
  async function attack(attacker, target) {
    await row(attacker).click();
    await press('g');
    await app.page.getByLabel('Target', { exact: true }).selectOption(target);
    await submit('Set the target');
    await closed();
  }
  async function cast(on, effect) {
    await row(on).click();
    await press('Shift+E');
    await app.page.getByRole('radio', { name: effect, exact: true }).check();
  }

  await gatherParty(app);
  await button('New scene').click();
  await button(/^Add foes F/).click();
  await app.page.getByLabel('Find a foe').fill('8 kobolds');
  await app.page.getByLabel('Missiles').selectOption('Slings');
  await audit(app, 'crypt-list');
  await submit('Add 8');
  await closed();
  await press('f');
  await app.page.getByLabel('Find a foe').fill('2 ghouls');
  await press('Enter');
  await closed();
  await press('f');
  await app.page.getByRole('tab', { name: 'Paste' }).click();
  await app.page.getByLabel('Paste stat blocks').fill(CRYPT_TEXT);
  await audit(app, 'crypt-paste');
  await submit('Add 2');
  await closed();

  await audit(app, 'crypt-prepared');
  await app.ask('app.changeSettings', { tableDice: true });
  const start = await app.data();
  await press('i');
  await roll(['Initiative for the party', '3'], ['Initiative for the foes', '8']);

  await cast('The party', 'Blessed');
  await audit(app, 'crypt-effect');
  await submit('Apply');
  await expect(row('Fleet')).toContainText('Blessed');

  // Two hit dice of sleep take four kobolds.
  await cast('Kobolds', 'Magic sleep');
  await submit('Apply');
  await roll(['hit dice taken', '1'], ['hit dice taken', '1']);
  await expect(row('Kobold 4')).toContainText('Magic sleep');
  await expect(row('Kobold 5')).not.toContainText('Magic sleep');

  await row('Ghoul 1').click();
  await button(/Attack Ghoul 1/).click();
  await logged('Hild orders an attack on Ghoul 1. Brutus and Gorse obey.');

  await attack('Kobold 5', 'Brutus');
  await expect(app.page.getByText('A shot into a melee comes at')).toBeVisible();
  await audit(app, 'crypt-shot');
  await press('b');
  await roll(['Kobold 5: shot at', '2\n']);
  await logged(/Kobold 5.*miss/);

  await attack('Ghoul 2', 'Hild');
  await press('b');
  await roll(
    ['Ghoul 2: attack on Hild', '19'],
    ['damage to Hild', '2\n'],
    ['Ghoul 2: attack on Hild', '3'],
    ['Ghoul 2: attack on Hild', '4'],
  );
  await expect(due()).toContainText('Hild must save against paralysis: 13 or more on a d20.');
  await audit(app, 'crypt-save-due');
  await button('Failed', due()).click();
  await expect(app.page.getByLabel('Paralysed: rounds')).toBeFocused();
  await app.kill();
  await app.launch();
  await roll(['Paralysed: rounds', '3']);
  await expect(row('Hild ')).toContainText(/Paralysed\s*5/);
  await logged('Without Hild, Brutus and Gorse go loose');

  // A thief of level 4 needs 13, and this poison gives +2.
  await attack('Large spider', 'Wren');
  await press('b');
  await roll(['Large spider: attack on Wren', '18']);
  await expect(due()).toContainText('Wren must save against poison: 11 or more');
  await button('Roll it', due()).click();
  await roll(['Wren: save against poison', '10']);
  await due().getByRole('spinbutton').fill('6');
  await button('Takes damage', due()).click();
  await expect(row('Wren')).toContainText('8/15');

  await row('Kobold 1').click();
  await row('Kobold 4').click({ modifiers: ['Shift'] });
  await press('x');
  await expect(due()).toContainText(/Kobolds must check morale.*morale 9/);
  await row('Scrap').click();
  await press('d');
  await app.page.keyboard.type('12\n');
  await expect(due()).toContainText('Scrap is bleeding at -3 hp');
  await audit(app, 'crypt-queue');
  await press('m');
  await roll(['Kobolds: morale', '9'], ['Kobolds: morale', '9']);
  await button('Flee', due()).click();
  await expect(row('Kobold 8')).toContainText('fled');
  await button('Bound by', due()).click();
  await app.page.getByRole('menuitem', { name: 'Odo' }).click();
  await logged('Odo binds Scrap, at -3 hp.');
  await press('Shift+R');
  await expect(app.page.getByRole('heading', { name: 'Round 2' })).toBeVisible();
  await expect(row('Scrap')).toContainText('-3/9');
  await expect(row('Fleet')).toContainText(/Blessed\s*6/);

  const [players] = await Promise.all([
    app.page.context().waitForEvent('page'),
    button('Player window').click(),
  ]);
  await expect(players.getByRole('main')).toContainText(/Hild.*Paralysed/s);
  if (process.env.SCREENSHOTS)
    await players.screenshot({ path: `${process.env.SCREENSHOTS}/crypt-players.png` });
  await players.close();

  await row('Ghoul 1').click();
  await row('Brother Vane').click({ modifiers: ['Shift'] });
  await press('x');
  await button('End the fight').click();
  // 8 kobolds at 7, 2 ghouls at 175, the spider's 175 and Vane's 270.
  await expect(app.page.getByRole('group', { name: 'Summary' })).toContainText(
    '851 XP: 141 each for 6 characters',
  );
  await button('Keep the memory', app.page.getByRole('form', { name: 'Scrap' })).click();
  await expect(button('Remembered')).toBeVisible();
  await audit(app, 'crypt-over');

  const undo = button(/^Undo/).first();
  while (!(await undo.textContent()).includes('Add 2 creatures')) {
    const before = JSON.stringify(await app.data());
    await press('ControlOrMeta+z');
    await expect.poll(async () => JSON.stringify(await app.data())).not.toBe(before);
  }
  expect(await app.data()).toEqual(start);
});
