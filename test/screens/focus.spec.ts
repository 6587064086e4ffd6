import { expect, test } from '../support/app';

/** Runs in the page. A list draws its ring on the box around it. */
function focused() {
  const element = document.activeElement;
  const ring = (style) => parseFloat(style.outlineWidth) >= 1 && style.outlineStyle !== 'none';
  const ringed =
    ring(getComputedStyle(element)) ||
    getComputedStyle(element.parentElement, '::after').borderTopWidth === '2px';
  const { top, bottom } = element.getBoundingClientRect();
  const name = element.ariaLabel ?? element.labels?.[0]?.textContent ?? element.textContent.slice(0, 40);
  return { name, left: !element.closest('main'), visible: ringed && bottom > 0 && top < innerHeight };
}

test('Tab goes through every screen and out again, and the focus can always be seen', async ({ app }) => {
  const { page } = app;
  await app.openSample();
  for (const screen of [
    'Kennel',
    'Calendar',
    'Encounter',
    'Cards',
    'Rules',
    'Journal',
    'Campaigns',
    'Backups',
  ]) {
    await app.go(screen);
    await page.getByRole('button', { name: 'Find anything' }).focus();
    const stops = [];
    while (stops.length < 300 && !stops.at(-1)?.left) {
      await page.keyboard.press('Tab');
      stops.push(await page.evaluate(focused));
    }
    expect(stops.pop().left, screen).toBe(true);
    expect(stops.length, screen).toBeGreaterThan(0);
    expect
      .soft(
        stops.filter(({ visible }) => !visible).map(({ name }) => name),
        screen,
      )
      .toEqual([]);
  }
});
