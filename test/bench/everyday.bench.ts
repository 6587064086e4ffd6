import { test } from '../support/app';
import { fillKennel } from './campaigns';
import { keyFor, record, sample, timeToPaint } from './timing';

const sizes = { 6: 6, 200: 200, '10k': 10_000 };

/** For each screen, something that is there only once it has drawn the campaign. */
const screens = {
  Calendar: '.month',
  Encounter: '.empty',
  Cards: 'figure',
  Rules: 'article',
  Journal: '.entry',
  Kennel: '[role=option]',
};

for (const [size, dogs] of Object.entries(sizes)) {
  test(`everyday acts with ${dogs} dogs`, async ({ app }) => {
    const { page } = app;
    const note = (act, times) => record(keyFor(app, `${act}${size}Ms`), times);
    const click =
      (name, scope = page) =>
      () =>
        scope.getByRole('button', { name, exact: true }).first().click();
    const says = ([selector, text]) => !!document.querySelector(selector)?.textContent.includes(text);
    const counts = (total) =>
      document.querySelector('[role=tab]').textContent.replace(/\D/g, '') === String(total);
    await app.startEmpty();
    await fillKennel(app, dogs);

    const [rolls, undos] = [[], []];
    for (let run = 0; run < 15; run++) {
      rolls.push(await timeToPaint(page, click('New dog'), counts, dogs + 1));
      undos.push(await timeToPaint(page, () => page.keyboard.press('ControlOrMeta+z'), counts, dogs));
    }
    note('newDog', rolls);
    note('undo', undos);

    const visits = Object.fromEntries(Object.keys(screens).map((screen) => [screen, []]));
    const drawn = ([screen, selector]) =>
      document.querySelector('h1')?.textContent === screen &&
      !!document.querySelector(`main :is(${selector})`);
    for (let run = 0; run < 5; run++) {
      for (const screen of Object.entries(screens))
        visits[screen[0]].push(
          await timeToPaint(page, click(screen[0], page.getByRole('navigation')), drawn, screen),
        );
    }
    for (const [screen, times] of Object.entries(visits)) note(`go${screen}`, times);

    await app.go('Backups');
    await page.getByRole('table').waitFor();
    const listed = (total) => document.querySelector('tbody').textContent.split('Made by you').length > total;
    note(
      'backup',
      await sample(5, async (run) => {
        await app.run('person.add', { name: `Visitor ${run}` });
        return timeToPaint(page, click('Back up now'), listed, run + 1);
      }),
    );
    note(
      'restore',
      await sample(5, async () => {
        await page.getByRole('table').waitFor();
        const time = await timeToPaint(page, click('Restore'), says, ['.notice', 'is open']);
        await click('Dismiss')();
        return time;
      }),
    );
  });
}
