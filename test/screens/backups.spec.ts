import { expect, test } from '../support/app';

test('the list of copies follows Undo, and a restore says that Undo starts afresh', async ({ app }) => {
  const { page } = app;
  await app.openSample();
  await app.run('dog.create', { name: 'Latecomer' });
  await app.go('Backups');
  const dogsInLatest = page
    .getByRole('row')
    .filter({ hasText: 'Recovery copy' })
    .first()
    .getByRole('cell')
    .nth(2);
  await expect(dogsInLatest).toHaveText('7');
  await page.getByRole('button', { name: 'Back up now' }).click();
  const manual = page.getByRole('row').filter({ hasText: 'Made by you' });
  await expect(manual).toContainText(/The Road to Harrowford.*1368/);
  await page.keyboard.press('ControlOrMeta+z');
  await expect(dogsInLatest).toHaveText('6');
  await manual.getByRole('button', { name: 'Restore' }).click();
  await expect(page.getByText(/is open. Undo starts afresh/)).toBeVisible();
  expect((await app.data()).dogs).toHaveLength(7);
});

test('a deleted campaign is erased for good, but not by Cancel', async ({ app }) => {
  const { page } = app;
  await app.openSample();
  const { id } = (await app.data()).info;
  await app.ask('campaign.create', { name: 'Sunday' });
  await app.ask('campaign.setDeleted', { id, deleted: true });
  await app.go('Campaigns');
  const erase = page.getByRole('button', { name: 'Erase…' });
  await erase.click();
  await page.getByLabel('I understand').check();
  await page.getByRole('button', { name: 'Cancel' }).click();
  await erase.click();
  await page.getByLabel('I understand').check();
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /^Erase/ })
    .click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(erase).toHaveCount(0);
  expect((await app.ask('backups.list')).copies.filter(({ campaignId }) => campaignId === id)).toEqual([]);
});
