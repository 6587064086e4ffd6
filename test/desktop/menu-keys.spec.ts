import { expect, test } from '../support/app';

/** What macOS does with a key that the page in front has left unhandled. */
const pressInMenu = (app, id, page = 'index.html') =>
  app.electron.evaluate(
    ({ BrowserWindow, Menu }, [id, page]) => {
      const window = BrowserWindow.getAllWindows().find(({ webContents }) =>
        webContents.getURL().endsWith(page),
      );
      Menu.getApplicationMenu().getMenuItemById(id).click({ triggeredByAccelerator: true }, window);
    },
    [id, page],
  );

async function expectUntouched(app) {
  expect((await app.ask('app.start')).update.history.redo).toBeNull();
  await expect(app.page.getByRole('heading', { level: 1 })).toHaveText('Kennel');
  await expect(app.page.getByRole('dialog')).toHaveCount(0);
}

test.beforeEach(async ({ app }) => {
  await app.openSample();
  await app.run('dog.create', {});
});

test('behind a dialog the menu does nothing but hide secrets', async ({ app }) => {
  await pressInMenu(app, 'keys');
  await expect(app.page.getByRole('dialog', { name: 'Keys' })).toBeVisible();
  for (const id of ['undo', 'go.calendar', 'dice', 'secrets']) await pressInMenu(app, id);
  await expect
    .poll(async () => (await app.ask('app.start')).update.shelf.settings)
    .toMatchObject({ hideSecrets: true, tableDice: false });
  await expectUntouched(app);
});

test('in a dialog’s text box the menu undoes and redoes typing', async ({ app }) => {
  await pressInMenu(app, 'palette');
  const box = app.page.getByRole('dialog').getByRole('combobox');
  await box.pressSequentially('B');
  await pressInMenu(app, 'undo');
  await expect(box).toHaveValue('');
  await pressInMenu(app, 'redo');
  await expect(box).toHaveValue('B');
  await box.press('Escape');
  await expectUntouched(app);
});

test('a key pressed in the player window does nothing', async ({ app }) => {
  await app.ask('player.open');
  await app.window('player.html');
  for (const id of ['undo', 'go.calendar', 'palette', 'secrets']) await pressInMenu(app, id, 'player.html');
  // Messages arrive in order, so once this one has acted the others would have.
  await pressInMenu(app, 'theme.dark');
  await expect(app.page.locator('html')).toHaveAttribute('data-theme', 'dark');
  expect((await app.ask('app.start')).update.shelf.settings.hideSecrets).toBe(false);
  await expectUntouched(app);
});

test('in a screen’s text box the menu undoes typing, and elsewhere the last action', async ({ app }) => {
  const box = app.page.getByRole('textbox', { name: 'New memory' });
  await box.press('B');
  await pressInMenu(app, 'undo');
  await expect(box).toHaveValue('');
  await expectUntouched(app);
  await box.blur();
  await pressInMenu(app, 'undo');
  await expect(app.page.getByRole('button', { name: /^Redo: Add/ })).toBeVisible();
});
