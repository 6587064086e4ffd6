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
  const maud = await app.run('person.add', { name: 'Maud’s brother', kind: 'npc' });
  await app.run('dog.create', { name: 'Maud’s wolf', masterId: maud.id });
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
    ['creature.morale', { ids }],
    ['creature.drop', { ids }],
  ];
  for (const [name, input] of preparations) {
    await app.run(name, { sceneId, ...input });
    expect.soft(await onScreen(page), name).not.toMatch(secrets);
  }

  for (const screen of ['Kennel', 'Calendar', 'Encounter', 'Cards', 'Journal', 'Campaigns']) {
    await app.go(screen);
    // A screen's tabs are drawn with its heading, which `go` has waited for.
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

const hide = async (page) => {
  await page.keyboard.press('ControlOrMeta+Shift+H');
  await expect(page.getByRole('button', { name: 'Hide secrets' })).toHaveAttribute('aria-pressed', 'true');
};

test('the key hides secrets over a dialog, and takes the dialog and the notice with them', async ({
  app,
}) => {
  const { page } = app;
  await app.openSample();
  await app.go('Encounter');
  await page.getByRole('button', { name: 'Scene', exact: true }).click();
  await page.getByRole('menuitem', { name: 'Name, tags' }).click();
  await page.getByLabel('Secret notes').fill('The strongbox is empty.');
  await hide(page);
  await expect(page.getByRole('dialog')).toHaveCount(0);
  expect(await onScreen(page)).not.toMatch(secrets);
  expect((await app.data()).scenes[0].notes).toBe('The strongbox is empty.');
});

test('someone from outside the party is secret until revealed, and has no figures when only met', async ({
  app,
}) => {
  const { page } = app;
  await app.openSample();
  const { id } = await app.run('person.add', { name: 'The mayor', kind: 'npc', hp: 47 });
  await app.run('dog.create', { name: 'Grimfang', masterId: id });
  await page.getByRole('option', { name: /Grimfang/ }).click();
  await page.getByRole('button', { name: 'Print card' }).click();
  await expect(page.getByText('The players do not know Grimfang')).toBeVisible();
  await page.getByRole('button', { name: 'Reveal to the players' }).click();
  await expect(page.getByRole('region', { name: 'Preview' })).toContainText('Grimfang');
  await hide(page);
  await app.go('Kennel');
  await page.getByRole('tab', { name: 'People' }).click();
  await page.getByRole('option', { name: /The mayor/ }).click();
  await expect(page.getByLabel('Charisma')).toBeVisible();
  await expect(page.getByLabel('Full hp')).toHaveCount(0);
  expect(await onScreen(page)).not.toContain('47');
});

test('reinforcements are added unseen, and appear with their first attack', async ({ app }) => {
  const { page } = app;
  await app.openSample();
  await app.go('Encounter');
  await page.keyboard.press('i');
  await expect(page.getByRole('heading', { name: 'Round 1' })).toBeVisible();
  await page.keyboard.press('f');
  await page.getByRole('tab', { name: 'Paste' }).click();
  await page.getByLabel('Paste stat blocks').fill('Lurker: AC 5; hp 30; THAC0 15');
  await page.getByRole('checkbox', { name: 'Hidden' }).check();
  await page.getByRole('button', { name: 'Add 1', exact: true }).click();
  const list = page.getByRole('listbox', { name: 'Foes and bystanders' });
  await list.press('End');
  await page.getByRole('option', { name: /Lurker hidden/ }).click();
  await page.keyboard.press('g');
  await page.getByRole('button', { name: 'Set the target' }).click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await hide(page);
  expect(await onScreen(page)).not.toMatch(/Lurker|AC 5 Red|19\/19/);
  await page.keyboard.press('r');
  await expect(page.getByRole('heading', { name: 'Round 2' })).toBeVisible();
  await list.press('End');
  await expect(page.getByRole('option', { name: /^Lurker/ })).not.toContainText(/AC|30/);
});

test('with secrets hidden, an advance passes a private note, and Redo does not foretell', async ({ app }) => {
  const { page } = app;
  await app.startEmpty();
  await app.run('note.add', { day: 3, text: 'The plot' });
  await hide(page);
  await app.go('Calendar');
  await page.keyboard.press('w');
  await page.getByRole('button', { name: 'Undo: Advance 7 days' }).click();
  await expect(page.getByRole('button', { name: 'Redo: a change' })).toBeVisible();
});

test('the key hides secrets over a menu, and empties a search and a draft', async ({ app }) => {
  const { page } = app;
  await app.openSample();
  await page.getByLabel('New memory').fill('Knows where the strongbox is');
  await page.getByRole('button', { name: 'More', exact: true }).click();
  await hide(page);
  await expect(page.getByRole('menu')).toHaveCount(0);
  await expect(page.getByLabel('New memory')).toHaveValue('');
  await app.ask('app.changeSettings', { hideSecrets: false });
  await page.getByRole('searchbox').fill('Maud');
  await hide(page);
  expect(await onScreen(page)).not.toMatch(secrets);
});

test('showing secrets again returns to the scene that was being prepared', async ({ app }) => {
  const { page } = app;
  await app.openSample();
  await app.go('Encounter');
  await page.keyboard.press('i');
  await expect(page.getByRole('heading', { name: 'Round 1' })).toBeVisible();
  await page.keyboard.press('Shift+N');
  await expect(page.getByRole('heading', { name: 'Prepared' })).toBeVisible();
  await hide(page);
  await expect(page.getByRole('heading', { name: 'Round 1' })).toBeVisible();
  await page.keyboard.press('ControlOrMeta+Shift+H');
  await expect(page.getByRole('heading', { name: 'Prepared' })).toBeVisible();

  await hide(page);
  await page.keyboard.press('r');
  await expect(page.getByRole('heading', { name: 'Round 2' })).toBeVisible();
  await page.keyboard.press('ControlOrMeta+Shift+H');
  await expect(page.getByRole('button', { name: 'Forecast…' })).toBeVisible();
  await expect(page.getByRole('heading', { name: 'Round 2' })).toBeVisible();
});

test('an order passes over a hidden creature, and damage typed for one creature is not left for the next', async ({
  app,
}) => {
  const { page } = app;
  await app.openSample();
  await app.go('Encounter');
  await page.getByRole('option', { name: /^Hild / }).click();
  await page.keyboard.press('s');
  await page.getByRole('option', { name: /^Red Maud/ }).click();
  await expect(page.getByRole('button', { name: /Attack Red Maud/ }).first()).toBeVisible();
  await page.keyboard.press('Shift+H');
  await expect(page.getByRole('button', { name: /Attack Red Maud/ })).toHaveCount(0);
  await page.getByRole('spinbutton', { name: 'Damage' }).fill('4');
  await page.getByRole('option', { name: /^Bandit 1/ }).click();
  await expect(page.getByRole('spinbutton', { name: 'Damage' })).toHaveValue('');
});

test('with secrets hidden, nobody can be taken out of the party', async ({ app }) => {
  const { page } = app;
  await app.openSample();
  await hide(page);
  await page.getByRole('tab', { name: 'People' }).click();
  await page.getByLabel('In the party').click();
  await expect(page.getByText('Show secrets first.')).toBeVisible();
  await expect(page.getByLabel('In the party')).toBeChecked();
});
