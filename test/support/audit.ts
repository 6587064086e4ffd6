import { expect } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';

const axeSource = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

const looks = [
  { width: 1366, height: 768, theme: 'light', zoom: 1 },
  { width: 1366, height: 768, theme: 'dark', zoom: 1 },
  { width: 1366, height: 768, theme: 'light', zoom: 1.5 },
  { width: 1920, height: 1080, theme: 'dark', zoom: 1.5 },
  { width: 1920, height: 1080, theme: 'light', zoom: 1 },
];

/** Runs in the page: controls that are cut off, out of reach or on top of one another, and sideways scrolling. */
function layoutFaults() {
  const root = document.querySelector('dialog[open]') ?? document.body;
  const name = (element) =>
    `<${element.localName}> ${(element.ariaLabel ?? element.labels?.[0]?.textContent ?? element.textContent).trim().slice(0, 40)}`;
  const scrolls = (element, axis) => /auto|scroll/.test(getComputedStyle(element)[`overflow${axis}`]);
  const scroller = (element) =>
    element === root || scrolls(element, 'Y') ? element : scroller(element.parentElement);
  const faults = [];
  for (const element of [root, ...root.querySelectorAll('*')]) {
    const sideways = element.scrollWidth > element.clientWidth + 1;
    if (sideways && scrolls(element, 'X') && !element.matches('.sideways, textarea'))
      faults.push(`scrolls sideways: ${name(element)}`);
  }
  const controls = [...root.querySelectorAll('button, input, select, textarea, h1, h2')]
    .filter((element) => !element.closest('.unseen, [popover], [inert], details:not([open]) > :not(summary)'))
    .map((element) => ({
      element,
      box: element.getBoundingClientRect(),
      pane: scroller(element.parentElement),
    }))
    .filter(({ box }) => box.width && box.height);
  for (const [index, { element, box, pane }] of controls.entries()) {
    if (pane === root && (box.right > innerWidth + 1 || box.bottom > innerHeight + 1))
      faults.push(`off the screen: ${name(element)}`);
    const spills =
      element.scrollWidth > element.clientWidth + 2 || element.scrollHeight > element.clientHeight + 3;
    if (element.localName === 'button' && spills && getComputedStyle(element).textOverflow !== 'ellipsis')
      faults.push(`spills its words: ${name(element)}`);
    for (const other of controls.slice(index + 1)) {
      const across = Math.min(box.right, other.box.right) - Math.max(box.left, other.box.left);
      const down = Math.min(box.bottom, other.box.bottom) - Math.max(box.top, other.box.top);
      const floats = [element, other.element].some((control) => control.closest('.notice'));
      if (other.pane === pane && across > 2 && down > 2 && !floats && !element.contains(other.element))
        faults.push(`overlap: ${name(element)} and ${name(other.element)}`);
    }
  }
  return faults;
}

async function axeFaults(page) {
  if (!(await page.evaluate('"axe" in window'))) await page.evaluate(axeSource);
  const { violations } = await page.evaluate('axe.run({ resultTypes: ["violations"] })');
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 160)}`));
}

/** Checks what is on screen at each size, theme and zoom. Set SCREENSHOTS to a folder to keep a picture of each. */
export async function audit(app, title) {
  const { page } = app;
  for (const { width, height, theme, zoom } of looks) {
    const look = `${title}-${width}-${theme}-${zoom * 100}`;
    await app.resize(width, height);
    await app.ask('app.changeSettings', { theme, zoom });
    await page.evaluate(async () => {
      await document.fonts.ready;
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    });
    if (process.env.SCREENSHOTS)
      await page.screenshot({ path: path.join(process.env.SCREENSHOTS, `${app.kind}-${look}.png`) });
    expect.soft(await page.evaluate(layoutFaults), look).toEqual([]);
    if (zoom !== 1 || width !== 1366) continue;
    expect.soft(await axeFaults(page), look).toEqual([]);
  }
  await app.resize(1366, 768);
}

/** The player window follows the system's theme, and takes its text's size from its own. */
export async function auditPlayerWindow(app, page, title) {
  for (const { width, height, theme } of looks.filter(({ zoom }) => zoom === 1)) {
    const look = `${title}-${width}-${theme}-100`;
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ colorScheme: theme });
    await expect(page.locator('html')).toHaveAttribute('data-theme', theme);
    if (process.env.SCREENSHOTS)
      await page.screenshot({ path: path.join(process.env.SCREENSHOTS, `${app.kind}-${look}.png`) });
    expect.soft([...(await page.evaluate(layoutFaults)), ...(await axeFaults(page))], look).toEqual([]);
  }
}
