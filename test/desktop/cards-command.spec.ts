import { test as base } from '@playwright/test';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { formatVersion } from '../../src-main/files/format';
import { expect, fixture, test } from '../support/app';
import { houndmaster, rosterOf } from '../support/command';
import { fontsOf, pageSizes, pageTexts } from '../support/pdf';

const NO_DISPLAY = { DISPLAY: undefined, WAYLAND_DISPLAY: undefined };
const NO_ELECTRON = { ELECTRON_OVERRIDE_DIST_PATH: path.join(import.meta.dirname, 'nowhere') };
const NO_CHROMIUM = { CHROMIUM_PATH: path.join(import.meta.dirname, 'nowhere') };

const WAYS = {
  'with Electron': NO_CHROMIUM,
  'with no display': NO_DISPLAY,
  'with no Electron': NO_ELECTRON,
  'with no display and no Chromium': { ...NO_DISPLAY, ...NO_CHROMIUM },
};

/** A home and a temporary folder of its own, to see what the command leaves behind. */
function scratch() {
  const folder = (name) => {
    const at = base.info().outputPath(name);
    mkdirSync(at, { recursive: true });
    return at;
  };
  return {
    out: path.join(folder('out'), 'cards.pdf'),
    file: (name) => path.join(folder('in'), name),
    config: folder('config'),
  };
}

for (const [way, env] of Object.entries(WAYS)) {
  base(`the roster gives 12 faces of 5 x 3 inches ${way}`, async () => {
    const { out, config } = scratch();
    const result = await houndmaster(['--cards', fixture('roster.csv'), '--out', out], {
      ...env,
      XDG_CONFIG_HOME: config,
    });
    expect(result).toEqual({ status: 0, stdout: `Saved ${out}: 6 dogs on 12 pages.\n`, stderr: '' });
    expect(pageSizes(out)).toEqual(Array(12).fill([360, 216]));
    expect(fontsOf(out).map(({ embedded }) => embedded)).toEqual([true, true, true, true]);
    expect(readdirSync(config)).not.toContain('Houndmaster');

    const pages = pageTexts(out);
    for (const field of [
      'Brutus',
      'Hild’s war dog, a Mastiff',
      'AC 4',
      'HD 2+2',
      'hp 16',
      'THAC0 17',
      'Move 12',
      'Bite 2d4+4',
      'Come Attack Resist instinct',
      'Comes back when called',
      'It has no handler, so in a fight it attacks at random',
    ])
      expect(pages[0]).toContain(field);
    for (const field of [
      'Brutus',
      'Intelligence 4 Loyalty 6',
      'Brindled and scarred; eight hands tall',
      'Pack',
      'Hild',
      'Friends',
      'Memories',
    ])
      expect(pages[1]).toContain(field);
    expect(pages[2]).toContain(
      'Attacks when told Picks the right foe Stops when called 1-4 1-3 in a crowd 1-5',
    );
    expect(pages[6]).toContain('Frère Anselme');
    expect(pages.join()).not.toMatch(/geese|drowned|in charge/);
  });

  base(`a bad file exits 1 with the cause and writes nothing ${way}`, async () => {
    const { out, file } = scratch();
    writeFileSync(out, 'as it was');
    writeFileSync(file('bad.csv'), 'Name,Loyalty\nRex,14\n');
    const { status, stderr } = await houndmaster(['--cards', file('bad.csv'), '--out', out], env);
    expect(status).toBe(1);
    expect(stderr).toMatch(/^houndmaster: .*bad\.csv.*row 2.*Loyalty/is);
    expect(readFileSync(out, 'utf8')).toBe('as it was');
  });
}

for (const [way, env] of Object.entries(WAYS).slice(0, 2)) {
  base(`a long roster is one sound file, in order, ${way}`, async () => {
    const { out, file } = scratch();
    writeFileSync(file('long.csv'), rosterOf(150));
    expect((await houndmaster(['--cards', file('long.csv'), '--out', out], env)).status).toBe(0);
    expect(pageTexts(out).map((text) => Number(/\d+/.exec(text)))).toEqual(
      Array.from({ length: 300 }, (_, page) => (page >> 1) + 1),
    );
    expect(fontsOf(out).filter(({ embedded }) => !embedded)).toEqual([]);
  });
}

base('it says so when there is nothing to print with', async () => {
  const { out } = scratch();
  const { status, stderr } = await houndmaster(['--cards', fixture('roster.csv'), '--out', out], {
    ...NO_ELECTRON,
    ...NO_CHROMIUM,
  });
  expect(status).toBe(1);
  expect(stderr).toContain('There is nothing to print with');
  expect(existsSync(out)).toBe(false);
});

base('it prints on sheets when asked', async () => {
  const { out } = scratch();
  await houndmaster([
    '--cards',
    fixture('roster.csv'),
    '--out',
    out,
    '--paper',
    'letter',
    '--layout',
    'fold',
  ]);
  expect(pageSizes(out)).toEqual(Array(3).fill([792, 612]));
});

base('bad arguments are named', async () => {
  const { out, file } = scratch();
  const roster = file('roster.csv');
  cpSync(fixture('roster.csv'), roster);
  writeFileSync(file('empty.csv'), '');
  for (const [args, cause] of [
    [['--cards', roster], '--out FILE.pdf'],
    [['--out', out], '--out goes with --cards'],
    [['--cards', roster, '--out', roster], 'must not name the file that is read'],
    [['--cards', file('lost.csv'), '--out', out], 'lost.csv could not be read: there is no such file'],
    [['--cards', file('empty.csv'), '--out', out], 'empty.csv'],
    [['--cards', roster, '--out', path.dirname(out)], 'could not be saved'],
    [['--cards', roster, '--out', out, '--layout', 'four'], 'does not fit on 3 × 5 in cards'],
    [['--cards', roster, '--out', out, '--paper', 'foolscap'], '--paper'],
    [['--cards', roster, '--out', out, '--offset-x=9'], '--offset-x: an offset is from -5 to 5 mm'],
    [['--cards', roster, '--out', out, '--colour'], '--colour'],
  ]) {
    expect(await houndmaster(args)).toEqual({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining(cause),
    });
  }
  expect(existsSync(out)).toBe(false);
});

test('it prints a campaign file while the app is running, and leaves the app alone', async ({ app }) => {
  await app.openSample();
  const before = await app.data();
  const [file, out] = ['sample.houndmaster', 'cards.pdf'].map((name) => path.join(app.folder, name));
  writeFileSync(
    file,
    JSON.stringify({ format: 'houndmaster', version: formatVersion(), campaign: before, journal: [] }),
  );
  expect((await houndmaster(['--cards', file, '--out', out])).status).toBe(0);
  const text = pageTexts(out).join();
  expect(text).toContain('Nearly drowned at the ford.');
  expect(text).not.toMatch(/goose|bandit chief|Beaten/);
  expect(await app.data()).toEqual(before);
});
