// `npm run pictures`: retakes docs/images/, the pictures of the manual and the README, from the sample campaign.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, fixture, test } from '../support/app';
import { savePdf } from '../support/printing';
import { ROOT } from '../support/shell';

const SEED = 237;
const SIZE: [number, number] = [1366, 768];

const press = ({ page }, name) => page.getByRole('button', { name }).first().click();
const openTab = ({ page }, name) => page.getByRole('tab', { name }).click();

/** The app ships these, and a palette makes them a third of the size. */
function keep(name, png) {
  const small = execFileSync('pngquant', ['--nofs', '--speed=1', '--strip', '256', '-'], { input: png });
  writeFileSync(path.join(ROOT, 'docs/images', `${name}.png`), small);
}

/** Leaves out notices, tips and focus rings, and waits until two frames in a row are alike. */
async function shoot({ page }, name) {
  for (const notice of await page.getByRole('button', { name: 'Dismiss' }).all()) await notice.click();
  await page.mouse.move(0, 0);
  await page.evaluate(() => (document.activeElement.blur(), document.fonts.ready));
  let [before, png] = [Buffer.of(), Buffer.of(0)];
  while (!png.equals(before)) {
    await page.waitForTimeout(300);
    [before, png] = [png, await page.screenshot({ animations: 'disabled' })];
  }
  keep(name, png);
}

test.beforeEach(async ({ app }) => {
  await app.quit();
  // Text that is smoothed in colour has fringes when it is scaled.
  await app.launch('--disable-lcd-text');
  await app.resize(...SIZE);
  await app.ask('app.changeSettings', { theme: 'light' });
  // A new campaign, a forecast and the dogs on offer all take the seed of their dice from here.
  const fixSeed = `void (crypto.getRandomValues = (array) => array.fill(${SEED}))`;
  await app.electron.evaluate(fixSeed);
  await app.page.evaluate(fixSeed);
  await app.openSample();
});

test('the kennel', async ({ app }) => {
  await app.page.getByRole('option', { name: /^Brutus/ }).click();
  await shoot(app, 'kennel');

  await openTab(app, /^People/);
  await app.page.getByRole('option', { name: /^Wren/ }).click();
  await shoot(app, 'people');

  await press(app, 'A dog for everyone…');
  const offers = app.page.getByRole('dialog').getByRole('radiogroup');
  await expect(offers).toHaveCount(4);
  for (const [place, offer] of (await offers.all()).entries())
    await offer
      .getByRole('radio')
      .nth(1 + (place % 3))
      .check();
  await shoot(app, 'party');
  await press(app, 'Cancel');

  await openTab(app, 'Market');
  await press(app, 'A town market');
  await expect(app.page.getByRole('button', { name: 'Print the price list' })).toBeVisible();
  await shoot(app, 'market');
});

test('a mating', async ({ app }) => {
  await app.page.getByRole('option', { name: /^Gorse/ }).click();
  await press(app, 'More');
  await app.page.getByRole('menuitem', { name: 'Find a mate…' }).click();
  await app.page
    .getByRole('dialog')
    .getByRole('option', { name: /^Brutus/ })
    .click();
  await expect(app.page.getByRole('table', { name: 'The chance of each score' })).toBeVisible();
  await shoot(app, 'mating');
});

test('training', async ({ app }) => {
  await app.page.getByRole('option', { name: /^Scrap/ }).click();
  await press(app, 'Plan lessons…');
  for (const name of [/^Heel/, /^Alarm/]) await app.page.getByRole('checkbox', { name }).check();
  await shoot(app, 'planner');
  await press(app, 'Cancel');

  await app.go('Calendar');
  await shoot(app, 'calendar');
  await openTab(app, 'Timeline');
  await shoot(app, 'timeline');
});

test('a fight', async ({ app }) => {
  const { page } = app;
  await app.go('Encounter');
  await press(app, 'Add foes…');
  await openTab(app, 'Paste');
  await page
    .getByLabel('Paste stat blocks')
    .fill(
      'Orcs (3): AC 6, HD 1, hp 5, 4, 7, Dmg 1d8 (axe) or 1d6 (bow)\n' +
        'Under the stair sleep four mud newts (AC 8; HD 1; hp 3 each; D 1-3 + poison).',
    );
  await expect(page.getByRole('button', { name: 'Add 7' })).toBeVisible();
  await shoot(app, 'foes');
  await press(app, 'Cancel');

  await press(app, 'Forecast…');
  await expect(page.getByRole('dialog')).toContainText('10,000 of 10,000 fights', { timeout: 60_000 });
  await expect(page.getByRole('dialog').getByRole('button', { name: 'Stop' })).toBeHidden({
    timeout: 60_000,
  });
  await shoot(app, 'forecast');
  await press(app, 'Close');

  await press(app, 'Roll surprise');
  await page.getByRole('option', { name: /^Red Maud/ }).click();
  await press(app, 'Send all in');
  await press(app, 'Whole round');
  await expect(page.getByRole('heading', { name: /^Round/ })).toBeVisible();
  await shoot(app, 'encounter');

  await press(app, 'Player window');
  const players = await app.window('player.html');
  const window = await app.electron.browserWindow(players);
  await window.evaluate((window, size) => window.setContentSize(...size), SIZE);
  await expect(players.getByText('Brutus').first()).toBeVisible();
  await shoot({ page: players }, 'player-window');

  await app.go('Journal');
  await expect(page.getByRole('log')).toContainText('Red Maud');
  await shoot(app, 'journal');
});

test('a trail', async ({ app }) => {
  await app.go('Encounter');
  await app.page
    .getByLabel('Scene', { exact: true })
    .selectOption({ label: 'The trail to the bandits’ camp' });
  await press(app, 'Follow the scent');
  await expect(app.page.getByRole('log')).toContainText('Dirge');
  await shoot(app, 'trail');
});

test('cards', async ({ app }) => {
  await app.go('Cards');
  await expect(app.page.getByRole('region', { name: 'Preview' })).toContainText('Brutus');
  await shoot(app, 'cards');

  await app.page.getByRole('option', { name: /^Sentry/ }).click();
  await app.ask('app.changeSettings', { print: { paper: 'card' } });
  const pdf = await savePdf(app);
  const faces = ['1', '2'].map((page) =>
    execFileSync('pdftoppm', ['-png', '-r', '264', '-f', page, '-l', page, pdf]).toString('base64'),
  );
  const sideBySide = await app.page.evaluate(async (faces) => {
    const margin = 15;
    const images = faces.map((face) => Object.assign(new Image(), { src: `data:image/png;base64,${face}` }));
    await Promise.all(images.map((image) => image.decode()));
    // Poppler spaces small type unevenly, so it draws at twice the size.
    const [width, height] = [images[0].width / 2, images[0].height / 2];
    const canvas = Object.assign(document.createElement('canvas'), {
      width: 2 * width + 3 * margin,
      height: height + 2 * margin,
    });
    const pen = canvas.getContext('2d');
    pen.fillStyle = '#d9d0bd';
    pen.fillRect(0, 0, canvas.width, canvas.height);
    images.forEach((image, place) =>
      pen.drawImage(image, margin + place * (width + margin), margin, width, height),
    );
    return canvas.toDataURL().split(',')[1];
  }, faces);
  keep('card', Buffer.from(sideBySide, 'base64'));
});

test('a roster', async ({ app }) => {
  await app.ask('campaign.create', { name: 'My campaign' });
  await app.pickFile(fixture('roster.csv'), () => press(app, 'Import…'));
  await expect(app.page.getByRole('button', { name: 'Import 6 dogs' })).toBeVisible();
  await shoot(app, 'import');
});

test('rules, campaigns and backups', async ({ app }) => {
  await app.go('Rules');
  await expect(app.page.getByRole('article').first()).toBeVisible();
  await shoot(app, 'rules');

  await app.go('Calendar');
  await press(app, 'A week');
  await app.go('Backups');
  await press(app, 'Back up now');
  await expect(app.page.getByRole('cell', { name: 'Made by you' })).toBeVisible();
  // The scratch profile's path means nothing to a reader, so the usual one stands in for it.
  await app.page
    .getByText(app.profile)
    .evaluate(
      (path, profile) => (path.textContent = path.textContent.replace(profile, '~/.config/Houndmaster')),
      app.profile,
    );
  await shoot(app, 'backups');

  await app.go('Campaigns');
  await press(app, 'Duplicate');
  const name = app.page.getByRole('listitem', { name: /copy/ }).getByLabel('Campaign name');
  await name.fill('Harrowford, Sunday’s table');
  await name.press('Enter');
  await expect(app.page.getByRole('listitem', { name: /Sunday/ })).toBeVisible();
  await shoot(app, 'campaigns');
});
