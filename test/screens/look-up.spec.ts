import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from '../support/app';
import { audit } from '../support/audit';
import { ROOT } from '../support/shell';

const DOCS = path.join(ROOT, 'docs');

async function find({ page }, words) {
  await page.keyboard.press('ControlOrMeta+k');
  await page.keyboard.type(words);
  return page.getByRole('dialog', { name: 'Find anything' }).getByRole('option');
}

test('Ctrl+K finds rules, skills and the manual, titles first', async ({ app }) => {
  const { page } = app;
  await app.openSample();
  for (const [words, first] of [
    ['morale', 'Rule'],
    ['save', 'Rule'],
    ['help', 'Help: open the manual'],
    ['nerve', /^Nerve\s*Rule/],
  ]) {
    await expect((await find(app, words)).filter({ hasText: first }).first()).toBeVisible();
    await page.keyboard.press('Escape');
  }
  const options = await find(app, 'track');
  await expect(options.first()).toHaveText(/Tracking\s*Skill/);
  await audit(app, 'look-up');
  await page.keyboard.press('Enter');
  const row = page.locator('tr[aria-current]');
  await expect(row).toContainText('Tracking');
  await expect(row).toBeInViewport();
  await audit(app, 'skill');
});

test('Ctrl+K rolls dice, shows the result and journals it', async ({ app }) => {
  const { page } = app;
  await app.openSample();
  await find(app, '2d6\n');
  await expect(page.getByRole('status').filter({ hasText: /Roll 2d6 = \d+/ })).toBeVisible();
  await app.ask('app.changeSettings', { tableDice: true, hideSecrets: true });
  await find(app, 'd6 + 10\n');
  await expect(page.getByText('The GM: 1d6+10').first()).toBeVisible();
  await page.keyboard.press('4');
  await expect(page.getByRole('status').filter({ hasText: 'Roll 1d6+10 = 14' })).toBeVisible();
  await app.go('Journal');
  await expect(page.getByRole('log')).toContainText('The GM rolls 1d6+10 and gets 14.');
  await expect(page.getByRole('log')).not.toContainText('rolls 2d6');
});

test('the manual opens with no campaign, at a heading, and its links stay inside it', async ({ app }) => {
  const { page } = app;
  const manual = page.getByRole('dialog', { name: 'Manual' });
  const heading = (name) => manual.getByRole('heading', { name, exact: true });
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  await (await find(app, 'pasting stat blocks')).first().click();
  await expect(heading('Pasting stat blocks')).toBeInViewport();
  await expect(heading('Foes')).not.toBeInViewport();
  await audit(app, 'manual');
  await page.keyboard.press('Escape');

  await page.keyboard.press('F1');
  await expect(heading('Pasting stat blocks')).toBeInViewport();
  await manual.locator('article [value="backups.md#saved-foes"]').click();
  await expect(heading('Saved foes')).toBeInViewport();

  const [places, links] = [[], []];
  for (const button of await manual.locator('nav .serif').all()) {
    await button.click();
    await expect(manual.locator('a')).toHaveCount(0);
    places.push(
      ...(await manual.locator('section').evaluateAll((all) => all.map((one) => one.dataset.place))),
    );
    links.push(...(await manual.locator('article button').evaluateAll((all) => all.map((one) => one.value))));
  }
  expect(links.filter((link) => link.includes('#') && !places.includes(link))).toEqual([]);
});

test('the manual shows every picture, and fetches none until it is opened', async ({ app }) => {
  const { page } = app;
  const fetched = new Set();
  page.on('request', (request) => request.resourceType() === 'image' && fetched.add(request.url()));
  await expect((await find(app, 'first game')).first()).toContainText('Your first game');
  expect([...fetched].filter((url) => url.includes('/assets/'))).toEqual([]);
  await page.keyboard.press('Enter');

  const manual = page.getByRole('dialog', { name: 'Manual' });
  await expect(manual).toBeVisible();
  const shown = new Set();
  for (const button of await manual.locator('nav .serif').all()) {
    await button.click();
    const source = readFileSync(path.join(DOCS, await button.getAttribute('value')), 'utf8');
    const named = Array.from(source.matchAll(/!\[.+\]\(images\/(.+)\)/g), ([, file]) => file);
    await expect(manual.getByRole('img', { name: /\w/ })).toHaveCount(named.length);
    for (const image of await manual.locator('img').all()) await image.evaluate((image) => image.decode());
    for (const file of named) shown.add(file);
  }
  expect([...shown].sort()).toEqual(readdirSync(path.join(DOCS, 'images')).sort());
});

test('a heading under pictures is in view when it is asked for, and F1 returns to the same line', async ({
  app,
}) => {
  const { page } = app;
  const article = page.getByRole('dialog', { name: 'Manual' }).getByRole('article');
  const heading = (name) => article.getByRole('heading', { name, exact: true });
  await (await find(app, 'checklists')).first().click();
  await article.locator('img').evaluateAll((images) => Promise.all(images.map((image) => image.decode())));
  await expect(heading('Checklists')).toBeInViewport();

  await heading('The Journal').scrollIntoViewIfNeeded();
  await expect(heading('The Journal')).toBeInViewport();
  const top = await article.evaluate(({ scrollTop }) => scrollTop);
  await page.keyboard.press('Escape');
  await expect(article).toBeHidden();
  await page.keyboard.press('F1');
  await expect.poll(() => article.evaluate(({ scrollTop }) => scrollTop)).toBe(top);
});

test('the Help menu opens the manual', async ({ app }) => {
  test.skip(app.kind !== 'desktop', 'A browser has no native menu.');
  await expect(app.page.getByRole('heading', { level: 1 })).toBeVisible();
  await app.electron.evaluate(({ Menu }) => Menu.getApplicationMenu().getMenuItemById('manual').click());
  await expect(app.page.getByRole('heading', { name: 'Your first game' })).toBeVisible();
});

test('a rule’s origin has a book and no box, unlike a key’s cap', async ({ app }) => {
  await app.openSample();
  for (const screen of ['Calendar', 'Rules']) {
    await app.go(screen);
    const origin = app.page.locator('.origin').first();
    await expect(origin).toHaveCSS('border-top-width', '0px');
    await expect(origin.locator('svg')).toBeVisible();
    await audit(app, `origin-${screen}`);
  }
});
