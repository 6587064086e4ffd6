import { expect, test } from '../support/app';

test('Ctrl+K is worked by keyboard and by mouse, and loses no key', async ({ app }) => {
  const { page } = app;
  const palette = page.getByRole('dialog', { name: 'Find anything' });
  const box = palette.getByRole('combobox', { name: 'Dog, person or command' });
  const marked = palette.getByRole('option', { selected: true });
  await app.openSample();

  await page.keyboard.press('ControlOrMeta+k');
  await page.keyboard.type('nothing at all\n');
  await expect(box).toHaveValue('nothing at all');
  await expect(palette).toContainText('Nothing matches.');
  await box.fill('o to');
  await page.keyboard.press('Home');
  await page.keyboard.type('g');
  await expect(box).toHaveValue('go to');
  await expect(marked).toContainText('Go to Kennel');
  await page.keyboard.press('ArrowUp');
  await expect(marked).toBeInViewport();
  await expect(marked).not.toContainText('Go to Kennel');
  for (const key of ['ArrowDown', 'ArrowDown']) await page.keyboard.press(key);
  await expect(box).toHaveAttribute('aria-activedescendant', await marked.getAttribute('id'));
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Calendar');

  await page.getByRole('button', { name: 'Find anything' }).click();
  await palette.getByRole('option', { name: 'Go to Journal' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Journal');
});
