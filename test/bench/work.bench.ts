import { test } from '../support/app';
import { keyFor, record, sample, timeToPaint } from './timing';

for (const dogs of [6, 200])
  test(`a step of each kind of work, with ${dogs} dogs`, async ({ app }) => {
    const { page } = app;
    await app.startEmpty();
    const { id: masterId } = await app.run('person.add', { name: 'Hild', handles: ['hunting'] });
    for (let dog = 0; dog < dogs; dog++)
      await app.run('dog.create', { role: 'hunting', schooling: 'trained', masterId });
    await app.go('Encounter');
    const settings = {
      trail: { legs: Array(20).fill({ ground: 'rock', hours: 1 }), safeAfter: 30 },
      chase: { foesMove: 18 },
      hunt: {},
      sled: { miles: 1000 },
    };
    for (const [kind, setup] of Object.entries(settings)) {
      const { id: sceneId } = await app.run('scene.create', { kind });
      await app.run('work.edit', { sceneId, ...setup });
      const times = await sample(7, async () => {
        await app.run('scene.reset', { id: sceneId });
        await page.getByRole('heading', { name: 'Prepared' }).waitFor();
        const begun = () =>
          ![...document.querySelectorAll('h2')].some(({ textContent }) => textContent === 'Prepared');
        return timeToPaint(page, () => page.keyboard.press('n'), begun);
      });
      record(keyFor(app, `${kind}Step${dogs}Ms`), times);
      await app.run('scene.remove', { id: sceneId });
    }
  });
