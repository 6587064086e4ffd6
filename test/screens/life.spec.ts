import { expect, test } from '../support/app';
import { audit } from '../support/audit';

function acts(app) {
  const { page } = app;
  const press = (name) => page.getByRole('button', { name, exact: true }).click();
  return {
    press,
    async open(name) {
      await app.go('Kennel');
      await page.getByRole('searchbox').fill(name);
      await page.getByRole('listbox').getByText(name, { exact: true }).click();
    },
    async more(name) {
      await press('More');
      await page.getByRole('menuitem', { name }).click();
    },
    async aYear() {
      await app.go('Calendar');
      await press('A year');
    },
  };
}

test('two generations are bred', async ({ app }) => {
  const { page } = app;
  const { press, open, more, aYear } = acts(app);
  await app.startEmpty();
  const { id: masterId } = await app.run('person.add', { name: 'Hild' });
  for (const [name, sex] of [
    ['Queenie', 'female'],
    ['Rex', 'male'],
    ['Bruno', 'male'],
  ])
    await app.run('dog.create', { name, sex, type: 'war', breed: 'Mastiff', masterId, age: 800 });

  async function breed(dam, sire) {
    await open(dam);
    await more('Find a mate…');
    await page.getByLabel('Search for a sire').fill(sire);
    await expect(page.getByRole('dialog')).toContainText('Mastiff pups would be due in 63 days');
    if (sire === 'Rex') await audit(app, 'mating');
    await press('Mate them');
    await expect(page.getByText(`A litter by ${sire} is due`)).toBeVisible();
    await aYear();
    await expect(page.getByRole('log')).toContainText(`${dam} has`);
    return (await app.data()).dogs.at(-1).name;
  }

  const daughter = await breed('Queenie', 'Rex');
  await page.getByText(/^Feed and wages/).click();
  await expect(page.getByRole('row', { name: /Hild/ })).toContainText('12.6');
  await audit(app, 'digest-litter');
  await open(daughter);
  await page.getByLabel('Sex').selectOption('Female');
  await expect(page.getByLabel('Age (pup)')).toHaveValue('0 days');
  await expect(page.getByLabel('Hands tall when grown')).toBeVisible();
  await aYear();
  await expect(page.getByRole('log')).toContainText('is no longer a pup');
  await open(await breed(daughter, 'Bruno'));
  await expect(page.getByRole('list', { name: 'Parents', exact: true })).toContainText(
    new RegExp(`${daughter}.*Bruno`, 's'),
  );
  await expect(page.getByRole('list', { name: 'Grandparents', exact: true })).toContainText(/Queenie.*Rex/s);
  await page.getByRole('group', { name: 'Pedigree' }).scrollIntoViewIfNeeded();
  await audit(app, 'pedigree');
});

test('an owlbear is trained, turns on its trainer, and gets a card', async ({ app }) => {
  const { page } = app;
  const { press, more, aYear } = acts(app);
  await app.startEmpty();
  const { id: trainerId } = await app.run('person.add', { name: 'Wren', animalTraining: true, hp: 40 });
  await press('Pick or type…');
  await press('A wolf or another beast…');
  await page.getByLabel('Species').selectOption('Owlbear');
  await expect(page.getByLabel('Wildness').locator('option:checked')).toHaveText('3');
  await page.getByRole('dialog').getByLabel('Name').fill('Hoot');
  await page.getByRole('dialog').getByLabel('Master').selectOption('Wren');
  await audit(app, 'new-beast');
  await press('Add the owlbear');
  await expect(page.getByRole('button', { name: 'School this owlbear' })).toBeVisible();
  await audit(app, 'beast-sheet');
  const [{ id }] = (await app.data()).dogs;
  await app.run('dog.setTrait', { id, trait: 'intelligence', score: 10 });

  await more('Plan lessons…');
  await page.getByRole('checkbox', { name: 'Come' }).check();
  await expect(page.getByRole('dialog')).toContainText('wildness 3');
  await press('Plan 1 lesson');
  await expect(page.getByRole('dialog')).toBeHidden();
  // Only half of all lessons end with its turning, so more are planned until one will.
  const tempers = async () => (await app.data()).dogs[0].lessons.map(({ secret }) => secret.temper);
  for (let trick = 0; !(await tempers()).some((temper) => temper <= 3); trick++)
    await app.run('lesson.plan', {
      ids: [id],
      trainerId,
      skills: [{ skillId: 'trick', detail: `number ${trick}` }],
    });
  await app.go('Calendar');
  await page.getByLabel('Stop at the first decision').uncheck();
  await aYear();
  await expect(page.getByRole('log')).toContainText('Hoot learns Come');
  await expect(page.getByText('Hoot has turned on Wren')).toBeVisible();
  await press('Roll the attack');
  await expect(page.getByRole('status')).toContainText(/Hoot (hits|misses) Wren/);
  await app.go('Cards');
  await expect(page.getByRole('region', { name: 'Preview' })).toContainText('Wren’s owlbear');
  await expect(page.getByText('1 beast', { exact: true })).toBeVisible();
  await audit(app, 'beast-card');
});
