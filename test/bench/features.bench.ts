// The rest of what a GM does, through the screens of either shell.
import { expect, test } from '../support/app';
import { keyFor, median, record, sample, timed, timeToPaint } from './timing';

const says = ([selector, text]) => !!document.querySelector(selector)?.textContent.includes(text);
const undoSays = (text) => ['header', `Undo: ${text}`];

for (const [size, dogs] of Object.entries({ 6: 6, '10k': 10_000 }))
  test(`markets, gear, schooling, beasts, litters and the planner, with ${dogs} dogs`, async ({ app }) => {
    const { page } = app;
    const click = (name) => () => page.getByRole('button', { name }).first().click();
    /** Each run is undone, so that the next has the same work to do. */
    async function time(act, prepare, go, label) {
      const times = await sample(5, async () => {
        await prepare();
        const time = await timeToPaint(page, go, says, undoSays(label));
        await app.ask('play.undo');
        return time;
      });
      record(keyFor(app, `${act}${size}Ms`), times);
    }
    const pick = (name) => () => page.getByRole('menuitem', { name }).click();
    await app.startEmpty();
    const { id: buyerId } = await app.run('person.add', { name: 'Wren', animalTraining: true });
    const { ids } = await app.run('dog.buy', { count: dogs, role: 'guard', buyerId });

    await time('gear', click('Add gear'), pick(/Leather barding/), 'Give');
    await time('school', click('School this dog'), pick(/veteran/i), 'School');
    await page.getByRole('tab', { name: 'Market' }).click();
    await time('market', async () => {}, click(/city/i), 'Roll a city');

    await page.getByRole('tab', { name: 'Dogs' }).click();
    await page.getByRole('listbox', { name: 'Dogs' }).press('ControlOrMeta+a');
    await app.go('Calendar');
    await click('Plan lessons…')();
    const heel = page.getByRole('checkbox', { name: 'Heel' });
    const [ticks, wholes] = [[], []];
    for (let run = 0; run < 5; run++) {
      const hasLessons = () => document.querySelector('dialog tbody td')?.textContent > 0;
      wholes.push(
        await timed(async () => {
          ticks.push(await timeToPaint(page, () => heel.click(), hasLessons));
          await page.getByText('Finished on').waitFor();
        }),
      );
      await heel.click();
    }
    record(keyFor(app, `plannerTick${size}Ms`), ticks);
    record(keyFor(app, `plannerWhole${size}Ms`), wholes);
    await page.keyboard.press('Escape');

    const [damId, sireId] = ids;
    await app.run('dog.setLife', { ids: [damId], sex: 'female' });
    await app.run('dog.setLife', { ids: [sireId], sex: 'male' });
    await app.run('dog.mate', { damId, sireId });
    await app.run('time.advance', { spans: [{ days: (await app.data()).ruleset.life.gestationDays - 1 }] });
    await time('litter', async () => {}, click('A day'), 'Advance 1 day');
  });

/** Each makes its campaign, and gives the command to time. */
const growing = {
  async removeHirelings(app, count) {
    await app.run('dog.buy', { count, role: 'war', handler: 'hire' });
    return ['person.remove', { ids: (await app.data()).people.map(({ id }) => id) }];
  },
  async workQueue(app, count) {
    const { id: workerId } = await app.run('person.add', { name: 'Wren', animalTraining: true });
    const { ids } = await app.run('dog.buy', { count, role: 'war' });
    await app.run('job.start', { ids, aim: { kind: 'owner', personId: workerId }, workerId });
    return ['time.advance', { spans: [{ days: 36_500 }] }];
  },
};

for (const [act, prepare] of Object.entries(growing))
  test(`how ${act} grows from 1,000 dogs to 10,000`, async ({ app }) => {
    const costs = [];
    for (const count of [1000, 10_000]) {
      await app.ask('campaign.create', { name: `${count} dogs` });
      const [name, input] = await prepare(app, count);
      costs.push(
        await sample(3, async () => {
          await app.ask('backups.list');
          const time = await timed(() => app.run(name, input));
          expect(await app.ask('play.undo')).toBeTruthy();
          return time;
        }),
      );
    }
    record(keyFor(app, `${act}10kMs`), costs[1]);
    record(
      keyFor(app, `${act}Growth`),
      costs[1].map((cost) => cost / median(costs[0])),
    );
  });
