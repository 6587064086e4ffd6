// Table dice by mouse alone.
import { expect, test } from '../support/app';
import { audit } from '../support/audit';

let page;
const button = (name, within = page) => within.getByRole('button', { name, exact: true });
const prompt = () => page.getByRole('region', { name: 'Table dice' });
const face = (name) => button(String(name), prompt());

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

test.beforeEach(async ({ app }) => {
  ({ page } = app);
  await app.startEmpty();
  await app.run('dog.create', { name: 'Rex', type: 'tracking', traits: { intelligence: 5 } });
  await app.ask('app.changeSettings', { tableDice: true });
});

const rollCheck = () => page.getByRole('button', { name: 'Roll a check on Intelligence' }).click();

test('quick clicks all count in a dialog, and one too many does nothing', async ({ app }) => {
  await button('Pick or type…').click();
  await page.getByLabel('Type', { exact: true }).last().selectOption('War');
  await button('Add the dog').click();
  await expect(prompt()).toContainText('Intelligence');
  const { height } = await prompt().boundingBox();
  const [x, y] = await centreOf(face(4));
  await page.mouse.click(x, y, { clickCount: 4 });
  await expect(prompt()).toContainText('Hit die');
  expect((await prompt().boundingBox()).height).toBe(height);
  await expect(prompt().getByRole('textbox')).toBeFocused();
  await audit(app, 'dice-in-dialog');
  await app.ask('app.changeSettings', { zoom: 1 });

  const spot = await centreOf(face(4));
  await page.mouse.click(...spot, { clickCount: 3 });
  await expect(prompt()).toHaveCount(0);
  await page.evaluate(() =>
    document.body.addEventListener('pointerdown', () => (document.title = 'hit'), true),
  );
  await page.mouse.click(...spot);
  expect(await page.title()).not.toBe('hit');
  await expect(page.getByRole('alert')).toHaveCount(0);
  expect((await app.data()).dogs).toHaveLength(2);
});

test('a die is answered and overruled by its faces', async ({ app }) => {
  await rollCheck();
  await expect(prompt().locator('button.good')).toHaveText(['1', '2', '3', '4', '5']);
  await page.keyboard.press('Tab');
  await expect(button('App rolls it A')).toBeFocused();
  await audit(app, 'dice');
  await face(12).click();
  await expect(page.getByText('Rex fails its Intelligence check')).toBeVisible();
  await page.getByRole('button', { name: 'Overrule Rex: Intelligence' }).click();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await page.getByRole('button', { name: 'Overrule Rex: Intelligence' }).click();
  await audit(app, 'overrule');
  await button('2', page.getByRole('dialog')).click();
  await expect(page.getByText('Rex passes its Intelligence check')).toBeVisible();
});

test('a menu or a dialog on top of the roll keeps its own keys', async () => {
  await rollCheck();
  await face(1).waitFor();
  await page.locator('[aria-haspopup=menu]').first().click();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('menu')).toHaveCount(0);
  for (const key of ['Control+k', 'F1']) {
    await prompt().getByRole('textbox').blur();
    await page.keyboard.press(key);
    await expect(page.getByRole('dialog')).toBeVisible();
    await page.keyboard.press('a');
    await page.keyboard.press('Backspace');
    await page.keyboard.press('Escape');
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await expect(prompt().getByRole('textbox')).toBeFocused();
  }
  await page.keyboard.press('Escape');
  await expect(prompt()).toHaveCount(0);
});

test('a large die is given as tens and units, in either order', async ({ app }) => {
  await app.run('dice.roll', { dice: '3d100' });
  await face(40).click();
  await audit(app, 'percentile');
  for (const name of ['7', '0', '00', '00', '3']) await face(name).click();
  await expect(page.getByRole('button', { name: 'Undo: Roll 3d100 = 150' })).toBeVisible();

  await app.run('dice.roll', { dice: 'd1000' });
  for (const name of ['300', '00', '5']) await face(name).click();
  await expect(page.getByRole('button', { name: 'Undo: Roll 1d1000 = 305' })).toBeVisible();
});

test('a die that does not exist is a pick, and a long line folds its dice', async ({ app }) => {
  await app.run('dice.roll', { dice: '30d18' });
  await expect(prompt()).toContainText('Pick one of 18');
  await face(5).click();
  await button('App rolls it A').click({ clickCount: 3 });
  await expect(prompt().locator('.die')).toHaveCount(4);
  await button('App rolls the rest Shift+A').click();
  await app.go('Journal');
  const dice = page.getByRole('button', { name: 'Overrule The GM' });
  await expect(dice).toHaveCount(20);
  await expect(dice.first()).toContainText('pick 5 of 18');
  await audit(app, 'many-dice');
  await button('10 more dice').click();
  await expect(dice).toHaveCount(30);
});
