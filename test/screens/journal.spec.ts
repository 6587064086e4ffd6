import { expect, test } from '../support/app';
import { audit } from '../support/audit';

const linesOf = ({ page }) => page.getByRole('log', { name: 'Journal lines' });
const searchOf = ({ page }) => page.getByRole('searchbox', { name: 'Search the journal' });

test('the journal is searched by words and by dog, and keeps up with play', async ({ app }) => {
  await app.openSample();
  const { id } = (await app.data()).dogs.find(({ name }) => name === 'Biscuit');
  await app.go('Journal');
  await searchOf(app).fill('joins kennel');
  await expect(linesOf(app)).toContainText('Brutus joins');
  await audit(app, 'journal');
  const dog = app.page.getByRole('combobox', { name: 'Dog' });
  await dog.focus();
  await dog.selectOption({ label: 'Biscuit' });
  await expect(linesOf(app)).toContainText('Biscuit joins');
  await expect(linesOf(app)).not.toContainText('Brutus');
  await searchOf(app).fill('loyalty check');
  await expect(app.page.getByText('No line matches')).toBeVisible();
  await app.run('dog.check', { id, trait: 'loyalty' });
  await expect(linesOf(app)).toContainText('its Loyalty check');
});

test('with secrets hidden a search finds no secret line or dog', async ({ app }) => {
  await app.openSample();
  const { id } = await app.run('dog.create', { name: 'Shade' });
  await app.run('dog.edit', { ids: [id], revealed: false });
  await app.run('dice.roll', { dice: '3d8' });
  const queries = [{ text: '3d8' }, { text: 'Shade' }, { dogId: id }];
  const found = (query) => app.ask('journal.search', { lines: 1, ...query });
  for (const query of queries) expect((await found(query)).pages).toHaveLength(1);
  await app.ask('app.changeSettings', { hideSecrets: true });
  for (const query of queries) expect(await found(query)).toEqual(await found({ text: 'zzz' }));
  await app.go('Journal');
  await searchOf(app).fill('3d8');
  await app.run('dice.roll', { dice: '3d8' });
  await expect(app.page.getByText('No line matches')).toBeVisible();
  await app.page.getByRole('combobox', { name: 'Dog' }).focus();
  await expect(app.page.getByRole('option', { name: 'Biscuit' })).toHaveCount(1);
  await expect(app.page.getByRole('option', { name: 'Shade' })).toHaveCount(0);
});

test('after an undo of all that was loaded, the journal shows the older lines', async ({ app }) => {
  await app.startEmpty();
  await app.run('dog.create', { name: 'Elder' });
  await app.run('dog.buy', { count: 400, role: 'guard' });
  const ids = (await app.data()).dogs.map(({ id }) => id);
  await app.run('dog.setStatus', { ids, status: 'sold' });
  await app.go('Journal');
  await expect(app.page.getByRole('button', { name: 'Load older lines' })).toBeVisible();
  for (let step = 0; step < 2; step++) await app.ask('play.undo');
  await expect(linesOf(app)).toContainText('Elder joins');
});
