import { expect, test } from '../support/app';

test('the list of copies follows Undo, and a restore says that earlier actions can no longer be undone', async ({
  app,
}) => {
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
  await expect(page.getByText(/is open. Earlier actions can no longer be undone/)).toBeVisible();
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

/** Slowly enough for the first click to have changed the screen. */
async function doubleClick(page, button, firstIsDone) {
  await button.click();
  await firstIsDone();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
}

test('a double click deletes one campaign, restores once and opens one copy', async ({ app }) => {
  const { page } = app;
  await app.openSample();
  for (const name of ['Second', 'Third']) await app.ask('campaign.create', { name });
  const campaigns = async () =>
    (await app.ask('app.start')).update.shelf.campaigns
      .filter(({ deleted }) => !deleted)
      .map(({ name }) => name);
  await app.go('Campaigns');
  await doubleClick(page, page.getByRole('button', { name: 'Delete' }).first(), () =>
    expect(page.getByText('is deleted')).toBeVisible(),
  );
  expect(await campaigns()).toEqual(['Second', 'Third']);
  await page.getByRole('button', { name: 'Erase…' }).click();
  await expect(page.getByRole('dialog')).not.toContainText('is deleted');
  await page.keyboard.press('Escape');

  await app.go('Backups');
  const press = (name) => page.getByRole('button', { name }).first();
  await press('Restore').dblclick();
  await expect(page.getByText('is open.')).toBeVisible();
  await doubleClick(page, press('Open as a copy'), () => expect(page.getByText('of its own')).toBeVisible());
  expect(await campaigns()).toEqual(['Second', 'Third', 'Third (restored)']);
  expect((await app.ask('backups.list')).copies.filter(({ reason }) => reason === 'restore')).toHaveLength(1);
});
