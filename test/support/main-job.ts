import { expect } from '@playwright/test';
import { fixture } from './app';
import { pageSizes, pageTexts } from './pdf';

/** Imports a roster, trains a dog, fights with it and prints its card; then is killed, and finds everything as it was. */
export async function playMainJob(app, saveCards) {
  const press = (name) => app.page.getByRole('button', { name, exact: true }).click();
  const everything = async () => ({
    data: await app.data(),
    history: (await app.ask('app.start')).update.history,
    journal: await app.ask('journal.search', { lines: 1000 }),
  });

  await app.startEmpty();
  await app.pickFile(fixture('roster.csv'), () => press('Import…'));
  await app.page.getByRole('checkbox', { name: /a handler/ }).check();
  await press('Import 6 dogs');
  await app.page.getByRole('listbox').getByText('Biscuit').click();
  await press('Plan lessons…');
  await app.page.getByRole('checkbox', { name: 'Speak' }).check();
  await press('Plan 1 lesson');
  await app.go('Calendar');
  await press('A month');
  await expect(app.page.getByRole('region', { name: 'Digest' })).toContainText('Biscuit learns Speak');

  await app.go('Encounter');
  await press('New scene');

  await app.page.getByRole('button', { name: 'Add foes…' }).click();
  await app.page.getByRole('tab', { name: 'Paste' }).click();
  await app.page.getByLabel('Paste stat blocks').fill('Ogre: AC 5; HD 4+1; hp 40; Dmg 1-10');
  await press('Add 1');
  await app.page.getByRole('listbox').getByRole('option', { name: /^Ogre/ }).click();
  await app.page
    .getByRole('group', { name: 'Hild’s war dogs' })
    .getByRole('button', { name: /Attack Ogre/ })
    .click();
  await expect(app.page.getByRole('log')).toContainText('Brutus obeys');
  await press('Table dice: off');
  await app.page.getByRole('option', { name: /^Brutus/ }).click();
  await app.page.keyboard.press('b');
  await expect(app.page.getByLabel('Roll a d20')).toBeFocused();
  // AC 5 against THAC0 17 is hit on 12; the bite is 2d4+4.
  await app.page.keyboard.type('1223');
  const ogre = () => app.page.getByRole('listbox').getByRole('option', { name: /^Ogre/ });
  await expect(ogre()).toContainText('31/40');

  await app.go('Cards');
  await expect(app.page.getByRole('main')).toContainText('Speak');
  const cards = await saveCards?.();
  if (cards) {
    expect(pageSizes(cards)).toEqual(Array(12).fill([360, 216]));
    expect(pageTexts(cards).find((text) => text.includes('Labrador'))).toContain('Speak');
  }

  await app.go('Encounter');
  const before = await everything();
  await app.kill();
  await app.launch();
  expect(await everything()).toEqual(before);
  await expect(ogre()).toContainText('31/40');
  while ((await app.ask('app.start')).update.history.undo) {
    const { number } = (await app.ask('app.start')).update.history.undo;
    await app.page.getByRole('banner').getByRole('button', { name: /^Undo/ }).click();
    await expect.poll(async () => (await app.ask('app.start')).update.history.redo?.number).toBe(number);
  }
  expect((await app.data()).dogs).toEqual([]);
  while (await app.ask('play.redo'));
  expect(await everything()).toEqual(before);
}
