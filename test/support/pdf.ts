// Reads real PDFs with poppler's tools. Lengths are in points, from the top left corner.
import { test } from '@playwright/test';
import { spawnSync } from 'node:child_process';

/** Poppler mends a damaged file and only grumbles, so a grumble is a failure. */
function poppler(tool, ...args) {
  const { stdout, stderr, error } = spawnSync(tool, args, { encoding: 'utf8', maxBuffer: 2 ** 30 });
  test.skip(error?.code === 'ENOENT' && !process.env.REQUIRE_ELECTRON, 'Poppler is not installed.');
  if (error || stderr) throw new Error(`${tool} (from poppler-utils): ${error?.message ?? stderr}`);
  return stdout;
}

export const pageSizes = (file) =>
  Array.from(poppler('pdfinfo', '-l', '999999', file).matchAll(/size: +([\d.]+) x ([\d.]+)/g), (size) =>
    size.slice(1).map(Number),
  );

/** Each page's text in the order that it was drawn, with single spaces. */
export const pageTexts = (file) =>
  poppler('pdftotext', '-raw', file, '-')
    .split('\f')
    .slice(0, -1)
    .map((text) => text.replace(/\s+/g, ' '));

/** For each page, its words and their boxes. */
export const pageWords = (file) =>
  poppler('pdftotext', '-bbox', file, '-')
    .split('<page ')
    .slice(1)
    .map((page) =>
      Array.from(page.matchAll(/xMin="(.+?)" yMin="(.+?)" xMax="(.+?)" yMax="(.+?)">(.*?)</g), (word) => {
        const [left, top, right, bottom] = word.slice(1, 5).map(Number);
        return { text: word[5], left, top, right, bottom, x: (left + right) / 2, y: (top + bottom) / 2 };
      }),
    );

export const fontsOf = (file) =>
  poppler('pdffonts', file)
    .trim()
    .split('\n')
    .slice(2)
    .map((line) => ({
      name: /^(?:\w+\+)?(\S+)/.exec(line)[1],
      embedded: /yes +\w+ +\w+ +\d+ +\d+$/.test(line),
    }));

/** To the nearest third of a point. */
export const smallestType = (file) =>
  Math.min(
    ...Array.from(
      poppler('pdftohtml', '-xml', '-i', '-stdout', '-zoom', '3', file).matchAll(
        /<fontspec [^>]*size="(\d+)"/g,
      ),
      ([, size]) => size / 3,
    ),
  );
