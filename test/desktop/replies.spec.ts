import { expect, test } from '../support/app';

test('a reply never overtakes the update that its request caused, however busy the window is', async ({
  app,
}) => {
  await app.openSample();
  const openedAtEachReply = await app.page.evaluate(async () => {
    let opened = 0;
    window.houndmaster.listen((message) => message.update?.opened && opened++);
    const seen = [];
    for (let turn = 0; turn < 5; turn++) {
      const changes = ['dark', 'light'].map((theme) =>
        window.houndmaster.request('app.changeSettings', { theme }),
      );
      const reply = window.houndmaster.request('campaign.createSample');
      // Several messages are waiting by the time that the window is free again.
      const busyUntil = performance.now() + 300;
      while (performance.now() < busyUntil);
      await Promise.all([...changes, reply]);
      seen.push(opened);
    }
    return seen;
  });
  expect(openedAtEachReply).toEqual([1, 2, 3, 4, 5]);
});
