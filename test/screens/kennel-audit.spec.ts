import { expect, test } from '../support/app';
import { audit } from '../support/audit';

async function auditTabs(app, prefix, tabs) {
  for (const tab of tabs) {
    await app.page.getByRole('tab', { name: tab }).click();
    await audit(app, `${prefix}-${tab.split(' ')[0].toLowerCase()}`);
  }
}

async function auditDialog(app, title, key) {
  await app.page.keyboard.press(key);
  await expect(app.page.getByRole('dialog')).toBeVisible();
  await audit(app, title);
  await app.page.keyboard.press('Escape');
  await expect(app.page.getByRole('dialog')).toBeHidden();
}

test('an empty campaign is sound at every size, theme and zoom', async ({ app }) => {
  await audit(app, 'welcome');
  await app.startEmpty();
  await auditTabs(app, 'empty', ['Dogs', 'People', 'Teams', 'Readiness']);
  await app.go('Journal');
  await audit(app, 'empty-journal');
});

test('the kennel and its dialogs are sound', async ({ app }) => {
  const { page } = app;
  await app.openSample();
  await auditTabs(app, 'kennel', ['People', 'Teams', 'Readiness', 'Dogs']);
  await page.getByRole('listbox').getByText('Gorse').click();
  await page.getByLabel('Private notes').scrollIntoViewIfNeeded();
  await audit(app, 'kennel-secrets');
  await auditDialog(app, 'buy', 'b');
  await auditDialog(app, 'pick', 'Shift+N');
  await auditDialog(app, 'keys', '?');
  await auditDialog(app, 'palette', 'ControlOrMeta+k');
  await page.getByRole('listbox').getByText('Hild’s war dogs').click();
  await audit(app, 'kennel-bulk');
  await page.keyboard.press('ControlOrMeta+d');
  await expect(page.getByRole('button', { name: 'Table dice: on' })).toBeVisible();
  await page.keyboard.press('n');
  await expect(page.getByRole('region', { name: 'Table dice' })).toBeVisible();
  await audit(app, 'table-dice');
});

test('the rules, journal, campaigns and backups are sound', async ({ app }) => {
  await app.openSample();
  await app.go('Rules');
  await auditTabs(app, 'rules', ['Reference', 'House rules', 'Skills', 'Types and breeds', 'Tables']);
  for (const screen of ['Journal', 'Campaigns', 'Backups']) {
    await app.go(screen);
    await audit(app, screen.toLowerCase());
  }
});
