import { test } from '../support/app';
import { givePortraits } from '../support/portraits';
import { fillKennel, lengthenJournal } from './campaigns';
import { mainCpuMs, median, record, sample, timeToPaint } from './timing';

test('buying 200 dogs', async ({ app }) => {
  const { page } = app;
  const bought = () =>
    !document.querySelector('dialog') &&
    document.querySelector('main').textContent.includes('200 dogs chosen');
  const times = await sample(15, async (run) => {
    await app.ask('campaign.create', { name: `Purchase ${run}` });
    await page.getByRole('button', { name: 'Buy dogs…' }).click();
    await page.getByLabel('How many').fill('200');
    return timeToPaint(page, () => page.keyboard.press('Enter'), bought);
  });
  record('bulk200Ms', times);
});

test('searching 10,000 dogs', async ({ app }) => {
  const { page } = app;
  await app.startEmpty();
  await fillKennel(app, 10_000);
  const search = page.getByRole('searchbox', { name: 'Search dogs' });
  // The list is filtered in the same frame as the box shows the letter.
  const typed = (text) => document.querySelector('input[type=search]').value === text;
  const times = [];
  for (const query of ['bramble', 'collie sly', 'retr 12', 'war grim', 'master 7', 'zzz']) {
    await search.fill('');
    for (let length = 1; length <= query.length; length++) {
      times.push(
        await timeToPaint(
          page,
          () => page.keyboard.press(query[length - 1].replace(' ', 'Space')),
          typed,
          query.slice(0, length),
        ),
      );
    }
  }
  record('search10kMs', times);
});

/** Sets a trait on the sheet, which changes the dog's row in the list too. */
async function timeEdits(app, afterEach = async () => {}) {
  const { page } = app;
  const strength = page.getByLabel('Strength', { exact: true });
  const showsPips = (score) =>
    document.querySelectorAll('.trait')[3].querySelectorAll('circle[fill=currentColor]').length === score;
  return sample(60, async (run) => {
    const score = (await strength.inputValue()) === '10' ? 1 : 10;
    await strength.fill(String(score));
    // Uneven pauses, so that the edits fall all through the frame and some meet a recovery copy.
    await page.waitForTimeout(40 + ((run * 7) % 17));
    const time = await timeToPaint(page, () => page.keyboard.press('Enter'), showsPips, score);
    await afterEach();
    return time;
  });
}

/** The times of an edit to the screen, and of that together with its recovery copy's work. */
async function timeEditsAndCopies(app) {
  const copies = [];
  const edits = await timeEdits(app, async () =>
    copies.push(await mainCpuMs(app, () => app.ask('backups.list'))),
  );
  return { edits, both: edits.map((time, run) => time + copies[run]) };
}

test('one edit and its recovery copy, in a small campaign and a huge one', async ({ app }) => {
  await app.startEmpty();
  await fillKennel(app, 10);
  const small = await timeEditsAndCopies(app);
  await app.ask('campaign.create', { name: 'Huge' });
  await fillKennel(app, 10_000);
  await lengthenJournal(app, 100);
  const huge = await timeEditsAndCopies(app);
  record('edit10Ms', small.edits);
  record('edit10kMs', huge.edits);
  record('editAndCopy10Ms', small.both);
  record('editAndCopy10kMs', huge.both);
  record(
    'editGrowth',
    huge.both.map((time) => time / median(small.both)),
  );
});

test('one edit, among 200 dogs without portraits and with them', async ({ app }) => {
  await app.startEmpty();
  await fillKennel(app, 200);
  const plain = await timeEdits(app);
  await givePortraits(
    app,
    (await app.data()).dogs.map(({ id }) => id),
  );
  await app.ask('backups.list');
  record(
    'portraitEditGrowth',
    (await timeEdits(app)).map((time) => time / median(plain)),
  );
});
