import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { crc32, deflateSync } from 'node:zlib';
import { expect, test } from '../support/app';
import { audit } from '../support/audit';
import { bringFile } from '../support/clipboard';

/** A picture that is red on the left and blue on the right. */
const halves = async (page, type, width = 600, height = 300) =>
  Buffer.from(
    await page.evaluate(
      async ([type, width, height]) => {
        const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
        for (const [left, colour] of [
          [0, '#f00'],
          [width / 2, '#00f'],
        ])
          Object.assign(context, { fillStyle: colour }).fillRect(left, 0, width / 2, height);
        return [...new Uint8Array(await (await context.canvas.convertToBlob({ type })).arrayBuffer())];
      },
      [type, width, height],
    ),
  );

/** As a phone saves it: to be turned a quarter clockwise, and with a secret in its metadata. */
function withExif(jpeg) {
  const exif = Buffer.concat([
    Buffer.from('Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0', 'latin1'),
    Buffer.from('12 Secret Street'),
  ]);
  return Buffer.concat([
    jpeg.subarray(0, 2),
    Buffer.from([0xff, 0xe1, 0, exif.length + 2]),
    exif,
    jpeg.subarray(2),
  ]);
}

/** A small file that is 12,000 pixels square. */
function enormousPng() {
  const chunk = (name, data) => {
    const body = Buffer.concat([Buffer.from(name), data]);
    const word = (value) => Buffer.from(value.toString(16).padStart(8, '0'), 'hex');
    return Buffer.concat([word(data.length), body, word(crc32(body))]);
  };
  return Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    chunk('IHDR', Buffer.from('00002ee000002ee00100000000', 'hex')),
    chunk('IDAT', deflateSync(Buffer.alloc(1501 * 12_000))),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}

/** The colour near each corner of the portrait on the sheet, clockwise from the top left. */
const corners = (page) =>
  page
    .getByRole('button', { name: 'Change the picture', exact: true })
    .locator('img')
    .evaluate(async (image) => {
      await image.decode();
      const context = new OffscreenCanvas(400, 400).getContext('2d', { willReadFrequently: true });
      context.drawImage(image, 0, 0);
      return [
        [20, 20],
        [380, 20],
        [380, 380],
        [20, 380],
      ]
        .map(([x, y]) => (context.getImageData(x, y, 1, 1).data[0] > 128 ? 'red' : 'blue'))
        .join();
    });

const use = async (page) => {
  await page.getByRole('button', { name: 'Use this portrait' }).click();
  await expect(page.getByRole('dialog')).toBeHidden();
};

test('a dropped photograph is turned upright and stripped, and shows on the card and in a fight', async ({
  app,
}) => {
  const { page } = app;
  await app.openSample();
  await page.getByRole('option', { name: /Brutus/ }).click();
  await bringFile(page, 'drop', {
    name: 'a.jpg',
    type: 'image/jpeg',
    bytes: withExif(await halves(page, 'image/jpeg')),
  });
  await page.getByLabel('Zoom').waitFor();
  await audit(app, 'crop');
  await use(page);
  expect(await corners(page)).toBe('red,red,blue,blue');
  const { portrait } = (await app.data()).dogs.find(({ name }) => name === 'Brutus');
  expect(
    Buffer.from((await app.ask('portrait.read', [portrait]))[portrait], 'base64').toString('latin1'),
  ).not.toMatch(/Exif|Secret/);
  await app.go('Cards');
  await expect(page.locator('.paper img')).toHaveCount(1);
  await app.go('Encounter');
  await expect(page.getByRole('option', { name: /^Brutus/ }).locator('img')).toBeVisible();
  await page.keyboard.press('Control+z');
  await expect(page.getByRole('option', { name: /^Brutus/ }).locator('img')).toBeHidden();
});

test('a picture is pasted or picked, cropped by keys, and gives way to an outline', async ({ app }) => {
  const { page } = app;
  await app.openSample();
  await bringFile(page, 'paste', {
    name: 'image.png',
    type: 'image/png',
    bytes: await halves(page, 'image/png'),
  });
  await use(page);
  expect(await corners(page)).toBe('red,blue,blue,red');

  const file = path.join(app.folder, 'dog.webp');
  writeFileSync(file, await halves(page, 'image/webp'));
  await page.getByRole('button', { name: 'Change the picture', exact: true }).click();
  await page.getByText('Or choose an outline').waitFor();
  await audit(app, 'outlines');
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    page.getByRole('button', { name: 'Choose a picture…' }).click(),
  ]);
  await chooser.setFiles(file);
  await expect(page.getByRole('application')).toBeFocused();
  for (let step = 0; step < 12; step++) await page.getByRole('application').press('ArrowRight');
  await use(page);
  await expect.poll(() => corners(page)).toBe('blue,blue,blue,blue');

  await page.getByRole('button', { name: 'Change the picture', exact: true }).click();
  await page.getByRole('button', { name: 'Husky' }).click();
  await expect(page.getByRole('dialog')).toBeHidden();
  expect((await app.data()).dogs.flatMap(({ build, portrait }) => build ?? portrait ?? [])).toEqual([
    'husky',
  ]);
});

test('a bad or enormous picture is refused by its cause, and changes nothing', async ({ app }) => {
  const { page } = app;
  await app.openSample();
  const before = await app.data();
  const jpeg = await halves(page, 'image/jpeg');
  for (const [bytes, cause] of [
    [Buffer.from('<svg xmlns="http://www.w3.org/2000/svg"/>'), 'is not a PNG, JPEG or WebP'],
    [jpeg.subarray(0, 200), 'is damaged or cut short'],
    [enormousPng(), 'is 12,000 by 12,000 pixels'],
    [jpeg.subarray(0, jpeg.length - 400), 'is damaged or cut short'],
    [await halves(page, 'image/png', 8, 8), 'too small'],
  ]) {
    await bringFile(page, 'drop', { name: 'a.png', type: 'image/png', bytes });
    await expect(page.getByRole('dialog').getByRole('alert')).toContainText(cause);
  }
  expect(await app.data()).toEqual(before);
});
