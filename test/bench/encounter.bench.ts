import { readFoes } from '@houndmaster/rules/foes/read-foes';
import { expect, test } from '../support/app';
import { keyFor, record, sample, timeToPaint } from './timing';

/**
 * Blessed guard dogs under handlers who stand out of reach, against as many foes. Those check morale, and one in
 * five paralyses with its blow.
 */
async function prepare(app, size) {
  await app.startEmpty();
  const dogsEach = 10;
  for (let team = 0; team < size / dogsEach; team++) {
    const handler = await app.run('person.add', {
      name: `Handler ${team + 1}`,
      handles: ['guard'],
      charisma: 17,
    });
    for (let dog = 0; dog < dogsEach; dog++)
      await app.run('dog.create', { type: 'working', masterId: handler.id });
  }
  const { dogs, people, ruleset } = await app.data();
  const { id: sceneId } = await app.run('scene.create', {});
  await app.run('effect.add', {
    sceneId,
    ids: dogs.map(({ id }) => id),
    preset: ruleset.effects.find(({ name }) => name === 'Blessed'),
  });
  await app.run('creature.setState', {
    sceneId,
    ids: people.map(({ id }) => id),
    state: 'distant',
    on: true,
  });
  const { ids: foeIds } = await app.run('scene.addBands', {
    sceneId,
    side: 'foes',
    bands: readFoes(
      `${size * 0.8} orcs: AC 6; HD 1; THAC0 19; Dmg 1-8; ML 11\n${size * 0.2} ghoulish orcs: AC 6; HD 1; THAC0 19; Dmg 1-8 + paralysis; ML 11`,
    ),
  });
  return { sceneId, dogs, foeIds };
}

/** Opens every team and band in sight, so that each row on screen is one creature. */
async function unfoldLists(page) {
  await page.getByRole('listbox').first().getByRole('option').first().waitFor();
  const folded = page.getByRole('listbox').locator('[title=Open]');
  while (await folded.count()) await folded.first().evaluate((arrow) => arrow.click());
}

test('a round of 150 dogs against 150 foes, and opening its scene', async ({ app }) => {
  const { page } = app;
  const { sceneId, dogs, foeIds } = await prepare(app, 150);
  const listed = () =>
    document.querySelector('[aria-label="Foes and bystanders"]')?.textContent.includes('Orcs') ?? false;
  for (const [index, { id }] of dogs.entries())
    await app.run('creature.aim', { sceneId, ids: [id], targetId: foeIds[index] });
  await app.go('Encounter');

  await unfoldLists(page);

  const rounds = await sample(21, async () => {
    // Each round starts with all 300 standing, and every dog on a target of its own.
    await app.run('scene.reset', { id: sceneId, heal: true });
    await app.run('fight.initiative', { sceneId });
    await expect(page.getByRole('heading', { name: 'Round 1' })).toBeVisible();
    const played = () =>
      [...document.querySelectorAll('h2')].some(({ textContent }) => textContent === 'Round 2') &&
      document.querySelector('[role=log]').textContent.trim().startsWith('Round 1 ends');
    return timeToPaint(page, () => page.keyboard.press('r'), played);
  });
  record(keyFor(app, 'round300Ms'), rounds);

  const openings = await sample(7, async () => {
    await app.go('Kennel');
    await page.reload();
    await page.getByRole('heading', { name: 'Kennel', exact: true }).waitFor();
    return timeToPaint(page, () => page.keyboard.press('ControlOrMeta+3'), listed);
  });
  record(keyFor(app, 'open300Ms'), openings);
});

test('the forecast, 20 against 20', async ({ app }) => {
  const { page } = app;
  await prepare(app, 20);
  await app.go('Encounter');
  await page.getByRole('listbox').getByRole('option', { name: /^Orcs/ }).waitFor();
  const rates = await sample(5, async () => {
    await page.keyboard.press('Shift+F');
    const rate = await page.locator('[data-rate]').getAttribute('data-rate', { timeout: 120_000 });
    await page.keyboard.press('Escape');
    return Number(rate);
  });
  record(keyFor(app, 'forecastFirstPerSecond'), rates.slice(0, 1));
  record(keyFor(app, 'forecastPerSecond'), rates);
});
