import { existsSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from '../support/app';
import { fontsOf, pageSizes, pageTexts, pageWords, smallestType } from '../support/pdf';
import { addCrowdedDog, savePdf, setPrinting, someWords } from '../support/printing';

const SECRETS = [
  'goose',
  'Beaten and starved',
  'About to desert',
  'Takes itself for the alpha',
  'bandit chief',
];

const textOf = (file) => pageTexts(file).join(' ');
const showTab = (app, name) => app.page.getByRole('tab', { name }).click();

/** Every word is inside the margin, clear of every other, and in type of at least 8 pt. */
function expectLegible(file, margin) {
  const [[width, height]] = pageSizes(file);
  expect(smallestType(file)).toBeGreaterThanOrEqual(8);
  for (const words of pageWords(file)) {
    const outside = words.filter(
      ({ left, right, y }) => Math.min(left, width - right, y, height - y) < margin,
    );
    const crossing = words.filter((a) =>
      words.some(
        (b) =>
          a !== b && Math.abs(a.y - b.y) < 7 && Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1,
      ),
    );
    expect({ outside, crossing }).toEqual({ outside: [], crossing: [] });
  }
}

test('what one card cannot hold continues on further cards', async ({ app }) => {
  await app.startEmpty();
  const words = await addCrowdedDog(app);
  await app.go('Cards');
  await setPrinting(app, { paper: 'card' });
  const file = await savePdf(app);
  const pages = pageTexts(file);
  expect(words.filter((word) => !pages.join(' ').includes(word))).toEqual([]);
  expect(pages.length % 2).toBe(0);
  expect(pages[0]).toContain('There is more on the back');
  expect(pages[1]).toContain('Continued on card 2');
  expect(pages[2]).toContain('Card 2');
  expectLegible(file, 19);

  for (const tab of ['GM sheet', 'Service record']) {
    await showTab(app, tab);
    const file = await savePdf(app);
    const text = textOf(file);
    expect(words.filter((word) => !text.includes(word) && !/^(look|Packmate)/.test(word))).toEqual([]);
    expectLegible(file, 30);
  }
});

test('text as long as the limit, and with no spaces, loses no letter', async ({ app }) => {
  await app.startEmpty();
  const { id } = await app.run('dog.create', {
    name: 'Ж'.repeat(300),
    description: 'Щ'.repeat(10_000),
    notes: someWords('note', 900).join(' ').slice(0, 10_000),
  });
  await app.run('dog.override', { id, stat: 'hp', value: 10_000 });
  await app.run('dog.override', { id, stat: 'damage', value: '1000d100+999' });
  await app.go('Cards');
  await setPrinting(app, { paper: 'card' });
  const file = await savePdf(app);
  const text = textOf(file);
  expect(text.match(/Щ/g)).toHaveLength(10_000);
  expect(text.replaceAll(' ', '')).toContain('1000d100+999');
  expect(text.replaceAll(' ', '')).toContain('10000');
  expectLegible(file, 19);
  await showTab(app, 'GM sheet');
  const sheet = await savePdf(app);
  expect(textOf(sheet)).toContain('note800z');
  expectLegible(sheet, 30);
});

test('accented, Greek and Cyrillic names use the bundled fonts, and markup stays text', async ({ app }) => {
  await app.startEmpty();
  const names = ['Łobuz Żółć', 'Cúchulainn', 'Κέρβερος', 'Полкан', '<b>Rex</b> "=SUM(A1)"'];
  for (const name of names) await app.run('dog.create', { name, description: name });
  await app.go('Cards');
  const file = await savePdf(app);
  for (const name of names) expect(textOf(file)).toContain(name);
  expect(
    fontsOf(file).filter(({ name, embedded }) => !embedded || !/^(Alegreya|SourceSans3)/.test(name)),
  ).toEqual([]);

  await app.run('dog.create', { name: 'כלב' });
  const others = fontsOf(await savePdf(app)).filter(({ name }) => !/^(Alegreya|SourceSans3)/.test(name));
  expect(new Set(others.map(({ embedded }) => embedded))).toEqual(new Set([true]));
});

test('only the GM sheet tells secrets, and not while they are hidden', async ({ app }) => {
  await app.openSample();
  await app.go('Cards');
  const secretsIn = async (tab) => {
    await showTab(app, tab);
    const text = textOf(await savePdf(app));
    expect(text).toContain('Nearly drowned at the ford.');
    return SECRETS.filter((secret) => text.includes(secret));
  };
  expect(await secretsIn('Dog cards')).toEqual([]);
  expect(await secretsIn('Service record')).toEqual([]);
  expect(await secretsIn('GM sheet')).toEqual(SECRETS);
  await app.ask('app.changeSettings', { hideSecrets: true });
  await expect(app.page.getByRole('region', { name: 'Preview' })).not.toContainText('goose');
  expect(await secretsIn('GM sheet')).toEqual([]);
});

test('the full-page documents fit Letter and A4', async ({ app }) => {
  await app.openSample();
  await app.go('Cards');
  for (const [pagePaper, size] of [
    ['letter', [612, 792]],
    ['a4', [595, 842]],
  ]) {
    await setPrinting(app, { pagePaper });
    for (const [tab, pages, words] of [
      ['GM sheet', 2, ['Brutus', 'Dirge', 'Death 13', 'Attacks when told', 'Morale 10']],
      ['Service record', 6, ['The service record of', 'Biscuit joins the kennel']],
      ['Rules reference', 2, ['Trait check [C]', 'Handlers [H]', 'Healing [G]', 'Our ruling']],
    ]) {
      await showTab(app, tab);
      const file = await savePdf(app);
      expect(
        pageSizes(file).map((page) => page.map(Math.round)),
        tab,
      ).toEqual(Array(pages).fill(size));
      for (const word of words) expect(textOf(file)).toContain(word);
      expectLegible(file, 28);
    }
  }
});

test('the rules reference is whole on its two pages, with every house rule on', async ({ app }) => {
  await app.startEmpty();
  const house = { edition: '1e', ascendingAc: true, generousGame: true, dicePerDog: true, nerveRoll: '2d10' };
  await app.run('rules.edit', { house: { ...(await app.data()).ruleset.house, ...house } });
  await app.go('Cards');
  await showTab(app, 'Rules reference');
  const { pages } = (await app.ask('print.prepare', { kind: 'reference', ids: [] })).printout;
  const squeezed = (text) => text.replaceAll(' ', '');
  for (const pagePaper of ['letter', 'a4']) {
    await setPrinting(app, { pagePaper });
    const file = await savePdf(app);
    const texts = pageTexts(file);
    expect(texts).toHaveLength(2);
    expect(texts[0]).toContain('each dog rolls for itself');
    for (const [at, chapters] of pages.entries())
      for (const { title, origin, text } of chapters.flatMap(({ rules }) => rules))
        expect(squeezed(texts[at])).toContain(squeezed(`${title} [${origin}] ${text}`));
    expectLegible(file, 28);
  }
});

test('blank cards have the headings and no dog', async ({ app }) => {
  await app.openSample();
  await app.go('Cards');
  await setPrinting(app, { paper: 'card' });
  await showTab(app, 'Blank cards');
  await app.page.getByLabel('How many cards').fill('3');
  await app.page.keyboard.press('Tab');
  const file = await savePdf(app);
  const pages = pageTexts(file);
  expect(pages).toHaveLength(6);
  for (const word of ['Master', 'THAC0', 'Skills']) expect(pages[4]).toContain(word);
  expect(pages[5]).toMatch(/Loyalty.*Memories/);
  expect(pages.join()).not.toContain('Brutus');
  expectLegible(file, 19);
});

test('saving cards takes them off the changed list until they change', async ({ app }) => {
  const { page } = app;
  await app.openSample();
  await app.go('Cards');
  await savePdf(app);
  await page.getByRole('button', { name: 'Changed', exact: true }).click();
  await expect(page.getByText('Every card is up to date')).toBeVisible();
  const { id } = (await app.data()).dogs.find(({ name }) => name === 'Dirge');
  await app.run('dog.edit', { ids: [id], description: 'Grey about the muzzle.' });
  const text = textOf(await savePdf(app));
  expect(text).toContain('Grey about the muzzle.');
  expect(text).not.toContain('Brutus');
});

test('a long job shows its progress, and stopping it saves nothing', async ({ app }) => {
  const { page } = app;
  await app.startEmpty();
  await app.run('dog.buy', { count: 5000, role: 'guard' });
  await app.go('Cards');
  const filePath = path.join(app.folder, 'stopped.pdf');
  await app.electron.evaluate(
    ({ dialog }, filePath) => (dialog.showSaveDialog = async () => ({ filePath })),
    filePath,
  );
  await page.getByRole('button', { name: 'Save as PDF' }).click();
  await expect(page.getByText(/of 2,500 pages/)).toBeVisible();
  await page.getByRole('button', { name: 'Stop' }).click();
  await expect(page.getByText('You stopped it, so nothing was saved.')).toBeVisible();
  expect(existsSync(filePath)).toBe(false);
  expect((await app.data()).dogs.filter(({ printed }) => printed)).toEqual([]);
});

test('printing gives the system the paper and the edge, and copes with its answers', async ({ app }) => {
  const { page, electron } = app;
  await app.openSample();
  await app.go('Cards');
  await app.window('print.html');
  const print = async (...answer) => {
    await electron.evaluate(({ webContents }, answer) => {
      const contents = webContents.getAllWebContents().find((each) => each.getURL().endsWith('print.html'));
      globalThis.asked = new Promise((resolve) => {
        contents.print = async (options, done) => {
          resolve({
            options,
            pages: await contents.executeJavaScript('document.querySelectorAll(".paper").length'),
          });
          done(...answer);
        };
      });
    }, answer);
    await page.getByRole('button', { name: 'Print…' }).click();
    return electron.evaluate(() => globalThis.asked);
  };
  const marked = async () => (await app.data()).dogs.filter(({ printed }) => printed !== undefined).length;

  await print(false, 'Print job canceled');
  await print(false, 'No printers available on the network');
  await expect(
    page.getByText('It could not be printed (No printers available on the network).'),
  ).toBeVisible();
  expect(await marked()).toBe(0);
  expect(await print(true, '')).toMatchObject({
    pages: 4,
    options: { landscape: true, duplexMode: 'longEdge', pageSize: { width: 215_900, height: 279_400 } },
  });
  await expect(page.getByText('Sent to the printer.')).toBeVisible();
  expect(await marked()).toBe(6);
});

test('a print page that has died is replaced', async ({ app }) => {
  await app.openSample();
  await app.go('Cards');
  const closed = (await app.window('print.html')).waitForEvent('close');
  await app.electron.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()
      .find(({ webContents }) => webContents.getURL().endsWith('print.html'))
      .destroy(),
  );
  await closed;
  expect(pageSizes(await savePdf(app))).toHaveLength(4);
});
