import { test } from '../support/app';
import { record, sample, timeToPaint } from './timing';

const dogCount = (total) =>
  document.querySelector('[role=tab]').textContent.replace(/\D/g, '') === String(total);

test('buying 200 dogs', async ({ app }) => {
  const { page } = app;
  await app.startEmpty();
  const times = await sample(15, async (run) => {
    await page.getByRole('button', { name: 'Buy dogs…' }).click();
    await page.getByLabel('How many').fill('200');
    const bought = (total) =>
      !document.querySelector('dialog') &&
      document.querySelector('[role=tab]').textContent.replace(/\D/g, '') === String(total);
    return timeToPaint(page, () => page.keyboard.press('Enter'), bought, 200 * (run + 1));
  });
  record('bulk200Ms', times);
});

test('searching 10,000 dogs', async ({ app }) => {
  const { page } = app;
  await app.startEmpty();
  for (const [role, type] of [
    ['war', 'war'],
    ['guard', 'working'],
    ['hunting', 'hunting'],
    ['bloodhound', 'tracking'],
  ]) {
    await app.run('dog.buy', { count: 2500, role, type });
  }
  await page.waitForFunction(dogCount, 10_000);
  const search = page.getByRole('searchbox', { name: 'Search dogs' });
  const times = [];
  for (const query of ['bramble', 'collie sly', 'retr 12', 'war grim', 'zzz']) {
    await search.fill('');
    for (let length = 1; length <= query.length; length++) {
      const typed = (text) => document.querySelector('input[type=search]').value === text;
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
