import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from '../support/app';
import { houndmaster, rosterOf } from '../support/command';
import { pageSizes } from '../support/pdf';
import { record, sample, timeToPaint } from './timing';

/** It has a master whose orders it takes, so its card has every row of dice. */
const rosterDog = (_, index) => ({
  ...(index % 2
    ? { type: 'working', breed: 'Collie', role: 'guard' }
    : { type: 'hunting', breed: 'Pointer', role: 'hunting' }),
  name: `Hound ${index + 1}`,
  master: `Master ${index % 50}`,
  description: `Number ${index + 1} of the pack: lean and watchful, with one ear that will not stand.`,
  notes: '',
  traits: {},
  skills: ['come', 'stay', 'heel'].map((skillId) => ({ skillId, detail: '' })),
});

for (const dogs of [6, 500]) {
  test(`saving ${dogs} two-sided cards on Letter sheets, first after a launch and then again`, async ({
    app,
  }) => {
    await app.startEmpty();
    async function save(name) {
      const { page } = app;
      // New dogs each time, so that nothing is left over from the run before.
      await app.go('Kennel');
      const ids = (await app.data()).dogs.map(({ id }) => id);
      if (ids.length) await app.run('dog.remove', { ids });
      await app.run('roster.import', { dogs: Array.from({ length: dogs }, rosterDog), makeHandlers: true });
      await app.go('Cards');
      await page.getByText('Sheet 1, front').waitFor();
      const click = () => page.getByRole('button', { name: 'Save as PDF' }).click();
      const saved = (name) => document.querySelector('.notice').textContent.includes(name);
      let time;
      const file = await app.saveFile(name, async () => (time = await timeToPaint(page, click, saved, name)));
      expect(pageSizes(file)).toHaveLength(Math.ceil(dogs / 4) * 2);
      await app.go('Kennel');
      return time;
    }
    const firsts = await sample(5, async (run) => {
      await app.quit();
      await app.launch();
      return save(`first-${run}.pdf`);
    });
    record(`cards${dogs}Ms`, firsts);
    record(`cards${dogs}AgainMs`, await sample(5, (run) => save(`${run}.pdf`)));
  });
}

for (const [dogs, runs] of [
  [6, 7],
  [200, 5],
  [5000, 3],
]) {
  test(`the command line prints ${dogs} dogs`, async ({ app }) => {
    await app.quit();
    const [roster, out] = ['roster.csv', 'cards.pdf'].map((name) => path.join(app.folder, name));
    writeFileSync(roster, rosterOf(dogs));
    const times = await sample(runs, async () => {
      const start = performance.now();
      const { status } = await houndmaster(['--cards', roster, '--out', out]);
      const time = performance.now() - start;
      expect(status).toBe(0);
      expect(pageSizes(out)).toHaveLength(dogs * 2);
      return time;
    });
    record(`commandCards${dogs}Ms`, times);
  });
}

test('the command line saves the pictures of 60 dogs', async ({ app }) => {
  await app.quit();
  const roster = path.join(app.folder, 'roster.csv');
  writeFileSync(roster, rosterOf(60));
  const times = await sample(3, async (run) => {
    const start = performance.now();
    expect((await houndmaster(['--cards', roster, '--images', path.join(app.folder, `${run}`)])).status).toBe(
      0,
    );
    return performance.now() - start;
  });
  record('commandImages60Ms', times);
});

test('opening the Cards screen on 10,000 dogs', async ({ app }) => {
  await app.startEmpty();
  for (const role of ['war', 'guard', 'hunting', 'sled']) await app.run('dog.buy', { count: 2500, role });
  const open = () => app.page.getByRole('navigation').getByRole('button', { name: 'Cards' }).click();
  const times = await sample(7, async () => {
    await app.go('Kennel');
    return timeToPaint(app.page, open, () => !!document.querySelector('.paper'));
  });
  record('cardsPreview10kMs', times);
});
