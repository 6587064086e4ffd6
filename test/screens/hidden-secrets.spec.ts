import { expect, test } from '../support/app';

const secrets =
  /Maud|ambush|strongbox|about to desert|goose|Beaten|bandit chief|last owner|base time for|(ends|fails) \d+ \w+ 1368/i;

/** Everything that a player could read over the GM's shoulder, or by pointing. */
const onScreen = (page) =>
  page.evaluate(() => {
    const hints = [...document.querySelectorAll('input, textarea, [title], [aria-label]')];
    return [
      document.body.textContent,
      ...hints.flatMap(({ value, title, ariaLabel }) => [value, title, ariaLabel]),
    ].join(' ');
  });

test('with secrets hidden, no screen, tab or undo label tells one', async ({ app }) => {
  const { page } = app;
  await app.openSample();
  expect(await onScreen(page)).toMatch(secrets);
  await app.ask('app.changeSettings', { hideSecrets: true });

  const {
    scenes: [{ id: sceneId, bands, members }],
    dogs,
  } = await app.data();
  const ids = [members.find(({ of }) => of?.band === bands.find(({ name }) => name === 'Red Maud').id).id];
  const preparations = [
    ['creature.setState', { ids, state: 'asleep', on: true }],
    ['creature.setState', { ids, state: 'asleep', on: false }],
    ['creature.aim', { ids, targetId: dogs[0].id }],
    ['creature.damage', { ids, amount: 2 }],
    ['creature.heal', { ids, amount: 1 }],
    ['creature.nerve', { ids, trait: 'loyalty' }],
    ['creature.drop', { ids }],
  ];
  for (const [name, input] of preparations) {
    await app.run(name, { sceneId, ...input });
    expect.soft(await onScreen(page), name).not.toMatch(secrets);
  }

  for (const screen of ['Kennel', 'Calendar', 'Encounter', 'Cards', 'Journal', 'Campaigns']) {
    await app.go(screen);
    for (const tab of [undefined, ...(await page.getByRole('tab').all())]) {
      await tab?.click();
      // Previews and journal lines are fetched; a request that is answered after theirs shows that they have come.
      await app.data();
      await page.evaluate(
        () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))),
      );
      expect.soft(await onScreen(page), `${screen} ${await tab?.textContent()}`).not.toMatch(secrets);
    }
  }
});
