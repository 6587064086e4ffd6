import { expect, fixture, test } from '../support/app';

test('a roster is previewed, imported and undone', async ({ app }) => {
  const { page } = app;
  await app.startEmpty();
  await app.pickFile(fixture('roster.csv'), () => page.getByRole('button', { name: 'Import…' }).click());
  await expect(page.getByRole('dialog').getByRole('row', { name: /Dirge/ })).toContainText('Frère Anselme');
  expect((await app.data()).dogs).toEqual([]);
  await page.getByRole('button', { name: 'Import 6 dogs' }).click();
  await expect(page.getByRole('tab', { name: 'Dogs' })).toContainText('6');
  await page.getByRole('status').getByRole('button', { name: 'Undo' }).click();
  await expect(page.getByText('The kennel is empty')).toBeVisible();
  expect((await app.data()).people).toEqual([]);
});
