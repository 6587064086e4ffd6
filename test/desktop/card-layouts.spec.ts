import { expect, test } from '../support/app';
import { fontsOf, pageSizes, pageTexts, pageWords } from '../support/pdf';
import { savePdf, setPrinting } from '../support/printing';

const NAMES = ['Ash', 'Bram', 'Cob', 'Dart', 'Elm', 'Flint', 'Gale'];
const MM = 72 / 25.4;

const SHEETS = { letter: [612, 792], a4: [595, 842] };
const LAYOUTS = [
  { paper: 'card', layout: 'one', size: [360, 216], perSheet: 1, edge: 'long', turns: 'sideways' },
  ...Object.entries(SHEETS).flatMap(([paper, tall]) => {
    const wide = tall.toReversed();
    return [
      { paper, layout: 'one', size: tall, perSheet: 1, edge: 'long', turns: 'sideways' },
      { paper, layout: 'one', size: tall, perSheet: 1, edge: 'short', turns: 'head over heels' },
      { paper, layout: 'three', size: tall, perSheet: 3, edge: 'long', turns: 'sideways' },
      { paper, layout: 'three', size: tall, perSheet: 3, edge: 'short', turns: 'head over heels' },
      { paper, layout: 'four', size: wide, perSheet: 4, edge: 'long', turns: 'head over heels' },
      { paper, layout: 'four', size: wide, perSheet: 4, edge: 'short', turns: 'sideways' },
      { paper, layout: 'fold', size: wide, perSheet: 2, edge: 'long', turns: 'sideways' },
    ];
  }),
];

/** Where a dog's name is on its front and on its back. The front's is the larger. */
function namesOf(pages, name) {
  const [front, back, ...others] = pages
    .flatMap((words, page) => words.filter(({ text }) => text === name).map((word) => ({ ...word, page })))
    .sort((a, b) => b.right - b.left - (a.right - a.left));
  expect(others).toEqual([]);
  return { front, back };
}

async function addDogs(app, names) {
  for (const name of names) await app.run('dog.create', { name, type: 'mongrel', description: 'Brown.' });
}

test.beforeEach(async ({ app }) => {
  await app.startEmpty();
  await app.go('Cards');
});

for (const dogs of [1, 2, 4, 7]) {
  test(`with ${dogs} dogs, each back is behind its own front in every layout`, async ({ app }) => {
    const names = NAMES.slice(0, dogs);
    await addDogs(app, names);
    let onStock;
    for (const { size, perSheet, turns, ...settings } of LAYOUTS) {
      await test.step(Object.values(settings).join(' '), async () => {
        await setPrinting(app, settings);
        const file = await savePdf(app);
        const sides = settings.layout === 'fold' ? 1 : 2;
        const sizes = pageSizes(file);
        expect(sizes.map((page) => page.map(Math.round))).toEqual(
          Array(Math.ceil(dogs / perSheet) * sides).fill(size),
        );
        expect(fontsOf(file).filter(({ embedded }) => !embedded)).toEqual([]);

        const pages = pageWords(file);
        onStock ??= pages;
        const [width, height] = sizes[0];
        const corners = names.map((name, index) => {
          const { front, back } = namesOf(pages, name);
          const onCard = namesOf(onStock, name);
          const corner = { x: front.x - onCard.front.x, y: front.y - onCard.front.y };
          expect(front.page).toBe(Math.floor(index / perSheet) * sides);
          expect(back.page).toBe(front.page + sides - 1);
          expect(
            Math.min(corner.x, corner.y, width - corner.x - 360, height - corner.y - 216),
          ).toBeGreaterThan(-0.1);

          // A pin through the back's name, on a card that turns like a leaf, comes out here on the front.
          const pin = { x: corner.x + 360 - onCard.back.x, y: corner.y + onCard.back.y };
          expect(back.x).toBeCloseTo(turns === 'sideways' ? width - pin.x : pin.x, 0);
          expect(back.y).toBeCloseTo(turns === 'sideways' ? pin.y : height - pin.y, 0);
          return `${front.page} ${Math.round(corner.x / 360)} ${Math.round(corner.y / 216)}`;
        });
        expect(new Set(corners).size).toBe(dogs);
      });
    }
  });
}

test('an offset of +3 and -2 mm moves only the backs, and by exactly that', async ({ app }) => {
  await addDogs(app, NAMES.slice(0, 3));
  for (const { paper, layout, edge } of LAYOUTS) {
    await setPrinting(app, { paper, layout, edge });
    const before = pageWords(await savePdf(app));
    await setPrinting(app, { paper, layout, edge, offsetX: 3, offsetY: -2 });
    const after = pageWords(await savePdf(app));
    expect(after.map(({ length }) => length)).toEqual(before.map(({ length }) => length));
    const misplaced = before.flatMap((words, page) => {
      const [across, down] = layout !== 'fold' && page % 2 ? [3 * MM, -2 * MM] : [0, 0];
      return words.filter(
        ({ text, x, y }) =>
          !after[page].some(
            (moved) => moved.text === text && Math.hypot(moved.x - x - across, moved.y - y - down) < 0.05,
          ),
      );
    });
    expect(misplaced, `${paper} ${layout} ${edge}`).toEqual([]);
  }
});

test('the calibration page has a mark for each millimetre, whatever the offset', async ({ app }) => {
  await setPrinting(app, { offsetX: 3, offsetY: -2 });
  await app.page.getByRole('button', { name: 'Measure it with a test page' }).click();
  const file = await savePdf(app);
  expect(pageSizes(file)).toEqual([
    [792, 612],
    [792, 612],
  ]);
  expect(pageTexts(file)[0]).toContain('Calibration: front');
  const labels = (label) =>
    pageWords(file)[1]
      .filter(({ text }) => text === label)
      .sort((a, b) => a.x - b.x);
  const [[uprightZero, levelZero], [uprightFour, levelFour]] = [labels('0'), labels('+4')];
  expect(Math.abs(uprightFour.left - uprightZero.left - 4 * MM)).toBeLessThan(0.75);
  expect(Math.abs(levelFour.top - levelZero.top - 4 * MM)).toBeLessThan(0.75);
  await setPrinting(app, {});
  expect(pageWords(await savePdf(app))).toEqual(pageWords(file));
});
