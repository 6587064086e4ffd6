import { expect, test } from '../support/app';
import { audit } from '../support/audit';

test('the Cards screen with no dogs', async ({ app }) => {
  await app.startEmpty();
  await app.go('Cards');
  await expect(app.page.getByText('No dogs to print yet')).toBeVisible();
  await audit(app, 'cards-empty');
});

for (const [tab, words] of [
  ['Dog cards', 'Sheet 1, front'],
  ['Blank cards', 'Ring the good faces'],
  ['GM sheet', 'page 1 of'],
  ['Service record', 'The service record of'],
  ['Scene sheet', 'The party'],
  ['Rules reference', 'Trait check'],
  ['Calibration page', 'Calibration: front'],
]) {
  test(`the Cards screen: ${tab}`, async ({ app }) => {
    await app.openSample();
    await app.go('Cards');
    await app.page.getByRole('tab', { name: tab }).click();
    await expect(app.page.getByRole('region', { name: 'Preview' })).toContainText(words);
    await audit(app, tab.toLowerCase().replace(' ', '-'));
  });
}
