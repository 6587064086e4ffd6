import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from '../support/app';
import { pageTexts } from '../support/pdf';
import { ROOT } from '../support/shell';

const text = readFileSync(path.join(ROOT, 'docs/first-game.md'), 'utf8');
/** The page sets labels in bold, and what is typed as code. */
const onThePage = Array.from(text.matchAll(/\*\*(.+?)\*\*|`(.+?)`/g), ([, label, typed]) => label ?? typed);

test('the manual’s first game plays as it is written, whatever the dice', async ({ app }) => {
  const { page } = app;
  const followed = new Set();
  const step = (words) => (followed.add(words), words);
  const button = (name) => page.getByRole('button', { name: step(name) }).first();
  const dialog = page.getByRole('dialog');
  const cell = (column) => dialog.getByLabel(`${step(column)} 1`, { exact: true });

  await test.step('Get a dog', async () => {
    await button('Start an empty campaign').click();
    await button('Set up a party…').click();
    await cell('Name').fill(step('Hild'));
    await cell('Class').selectOption({ label: 'Fighter' });
    await cell('Level').fill('3');
    await cell('AC').fill('4');
    await cell('Hp').fill('22');
    await cell('Handles').selectOption({ label: step('War dogs') });
    await button('Save, and choose dogs').click();
    await expect(dialog.getByLabel('Schooling').locator(':checked')).toHaveText(step('Trained'));
    await dialog.getByLabel('Schooling').selectOption({ label: step('Green') });
    await dialog.getByRole('radio').last().check();
    await button('Take 1 dog').click();
    await expect(dialog).toBeHidden();
    await page.getByLabel('Name', { exact: true }).fill(step('Brutus'));
    await page.keyboard.press('Enter');
    await expect(page.getByRole('option', { name: /^Brutus/ })).toBeVisible();
  });

  await test.step('Run a fight', async () => {
    await app.go(step('Encounter'));
    await button('New scene').click();
    await expect(page.getByRole('listbox', { name: 'The party' })).toContainText(/Hild.*Brutus/s);
    await button('Add foes…').click();
    await expect(dialog.getByLabel('Find a foe')).toBeFocused();
    await page.keyboard.type(`${step('2 kobolds')}\n`);
    await button('Attack Kobold 1').click();
    await expect(page.getByRole('log')).toContainText('Brutus obeys');
    await page.getByLabel(step('App plays the party')).check();
    for (let round = 1; !(await button('End the fight').isVisible()); round++) {
      await button('Whole round').click();
      await expect(page.getByRole('button', { name: `Undo: Play round ${round}` })).toBeVisible();
    }
    await button('End the fight').click();
    await expect(page.getByRole('group', { name: 'Summary' })).toContainText('XP');
  });

  await test.step('Teach a skill', async () => {
    await app.go(step('Calendar'));
    await button('Plan lessons…').click();
    await dialog.getByRole('checkbox', { name: step('Come') }).check();
    await expect(dialog).toContainText('Finished on');
    await button('Plan 1 lesson').click();
    await button('A month').click();
    await expect(page.getByRole('region', { name: step('Digest') })).toContainText('Brutus learns Come');
    const { dogs, people } = await app.data();
    expect([...dogs, ...people].map(({ wounds }) => wounds)).toEqual([0, 0]);
  });

  await test.step('Print the card', async () => {
    const choose = (group, name) =>
      page
        .getByRole('group', { name: step(group) })
        .getByRole('radio', { name: step(name) })
        .check();
    await app.go(step('Cards'));
    await expect(page.getByRole('region', { name: 'Preview' })).toContainText('Come');
    await choose('Paper', 'Letter');
    await choose('Paper', 'A4');
    await choose('Layout', 'Fold-over, one-sided');
    const pdf = await app.saveFile('card.pdf', () => button('Save as PDF').click());
    expect(pageTexts(pdf)).toEqual([expect.stringMatching(/Brutus.*Come/)]);
  });

  await app.go(step('Campaigns'));
  await button('Open a fresh sample campaign').click();
  await expect(page.getByRole('tab', { name: 'Dogs 6' })).toBeVisible();

  expect([...followed].sort()).toEqual([...new Set(onThePage)].sort());
});
