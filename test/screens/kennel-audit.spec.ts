import { test } from '../support/app';
import { audit } from '../support/audit';

test('the kennel is sound at every size, theme and zoom', async ({ app }) => {
  const { page } = app;
  await audit(app, 'welcome');
  await app.openSample();
  await audit(app, 'kennel');
  for (const tab of ['People', 'Teams', 'Readiness']) {
    await page.getByRole('tab', { name: tab }).click();
    await audit(app, tab.toLowerCase());
  }
});
