import { expect, test } from '../support/app';
import { record, sample, timeToPaint } from './timing';

const skills = ['heel', 'alarm', 'protect', 'guard', 'rescue', 'tracking'].map((skillId) => ({ skillId }));

const digestShown = () =>
  /Day 366/.test(document.querySelector('[aria-label=Digest] h2')?.textContent) &&
  !!document.querySelector('[aria-label=Digest] .entry');

/** Each run advances a campaign of its own, from the month view. Every dog has eight lessons to take. */
async function advanceAYear(app, dogs, runs) {
  const { page } = app;
  await app.startEmpty();
  return sample(runs, async (run) => {
    if (run) await app.ask('campaign.create', { name: `Run ${run}` });
    const trainerId = (await app.run('person.add', { name: 'Wren', wisdom: 15, animalTraining: true })).id;
    const { ids } = await app.run('dog.buy', { count: dogs, role: 'guard' });
    // Every dog comes of age in the year.
    await app.run('dog.setLife', { ids, age: 365 });
    await app.run('lesson.plan', { ids, trainerId, skills });
    await app.go('Calendar');
    await page.getByLabel('Stop at the first decision').uncheck();
    await expect(page.locator('.mark.past').first()).toBeVisible();
    return timeToPaint(page, () => page.getByRole('button', { name: 'A year' }).click(), digestShown);
  });
}

for (const [key, dogs, runs] of [
  ['year6Ms', 6, 9],
  ['year200Ms', 200, 9],
  ['year10kMs', 10_000, 3],
]) {
  test(`a year for ${dogs} dogs in training`, async ({ app }) =>
    record(key, await advanceAYear(app, dogs, runs)));
}
