import { limits } from '@houndmaster/rules/limits';
import { Refusal } from '@houndmaster/rules/refusal';
import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { campaignFromFile } from '../../src-main/files/campaign-from-file';
import { Desk, jsonOf } from './desk';
import { cleanCells, cleanText, dogsIn, fileOf, xlsx } from './rosters';

const SHEET = 'xl/worksheets/sheet1.xml';
const workbook = await xlsx(cleanCells);
const sampleFile = await (await Desk.sample()).export();

/** Bytes that are cut short, or have runs taken out, overwritten or put in. */
const damaged = (bytes) =>
  fc
    .tuple(
      fc.array(
        fc.tuple(
          fc.nat(bytes.length),
          fc.nat(12),
          fc.oneof(
            fc.uint8Array({ maxLength: 8 }),
            fc.constantFrom(...'",;\n\t<>{}[]9').map((mark) => strToU8(mark)),
          ),
        ),
        { minLength: 1, maxLength: 4 },
      ),
      fc.option(fc.nat(bytes.length), { freq: 2, nil: undefined }),
    )
    .map(([splices, end]) => {
      const list = [...bytes];
      for (const [at, removed, added] of splices) list.splice(at, removed, ...added);
      return Uint8Array.from(list.slice(0, end));
    });

const withSheet = (change) => {
  const parts = unzipSync(workbook);
  return zipSync({ ...parts, [SHEET]: change(parts[SHEET]) });
};
const withSheetText = (from, to) => withSheet((xml) => strToU8(strFromU8(xml).replace(from, to)));

const pathsIn = (value, path = []) =>
  value && typeof value === 'object'
    ? Object.keys(value).flatMap((key) => [[...path, key], ...pathsIn(value[key], [...path, key])])
    : [];

const changed = (change) => {
  const file = jsonOf(sampleFile);
  change(file.campaign, file);
  return JSON.stringify(file);
};

const oneValueChanged = fc
  .tuple(
    fc.constantFrom(...pathsIn(jsonOf(sampleFile))),
    fc.oneof(
      fc.nat(40),
      fc.constantFrom(undefined, null, -1, 0.5, 2 ** 53 - 1, '', 'war', '__proto__', [], {}, true),
    ),
  )
  .map(([path, value]) =>
    changed((_, file) => (path.slice(0, -1).reduce((parent, key) => parent[key], file)[path.at(-1)] = value)),
  );

describe('a damaged file is read whole or refused by name', () => {
  test.each([
    ['CSV', 'a.csv', damaged(strToU8(cleanText))],
    ['XLSX', 'a.xlsx', damaged(workbook)],
    ['a sheet inside XLSX', 'a.xlsx', damaged(unzipSync(workbook)[SHEET]).map((xml) => withSheet(() => xml))],
    ['any bytes', 'a.csv', fc.uint8Array({ maxLength: 300 })],
    ['a campaign’s bytes', 'a.houndmaster', damaged(sampleFile)],
    ['a campaign’s values', 'a.houndmaster', oneValueChanged],
  ])('%s', (_, name, contents) =>
    fc.assert(
      fc.asyncProperty(contents, async (contents) => {
        const outcome = await campaignFromFile(fileOf(contents, name)).catch((error) => error);
        if (!(outcome instanceof Error)) return void expect(outcome.campaign.dogs.size).toBeGreaterThan(0);
        expect(outcome).toBeInstanceOf(Refusal);
        expect(outcome.message).toMatch(new RegExp(`^${name}: \\S`));
      }),
      { numRuns: 200 },
    ),
  );
});

test('no flipped bit in a workbook changes what is read', async () => {
  const clean = await dogsIn(workbook);
  for (let at = 0; at < workbook.length; at += 3) {
    const flipped = workbook.with(at, workbook[at] ^ 4);
    expect(await dogsIn(flipped).catch((error) => (error instanceof Refusal ? clean : error))).toEqual(clean);
  }
});

test('a merge of a changed file is refused with nothing done, or leaves a campaign that imports', async () => {
  const desk = await Desk.sample();
  const before = await desk.data();
  await fc.assert(
    fc.asyncProperty(oneValueChanged, fc.constantFrom('theirs', 'both'), async (text, choice) => {
      const outcome = await desk.merge(text, choice).catch((error) => error);
      if (outcome instanceof Error) expect(outcome.message).not.toMatch(/went wrong/);
      else {
        await campaignFromFile(fileOf(await desk.export(), 'a.houndmaster'));
        await desk.ask('play.undo');
      }
      expect(await desk.data()).toEqual(before);
    }),
  );
});

test.each([
  [/tied to a person who is not in it/, ({ dogs }) => (dogs[0].masterId = dogs[1].id)],
  [/tied to a person who is not in it/, ({ dogs }) => (dogs[0].standing[dogs[0].id] = 'pack')],
  [/Brutus is tied to a place that is not in it/, ({ dogs, people }) => dogs[0].placeIds.push(people[0].id)],
  [
    /the team .* is tied to a dog that is not in it/,
    ({ teams, people }) => teams[0].dogIds.push(people[0].id),
  ],
  [/is in a team twice/, ({ teams }) => teams[0].dogIds.push(teams[0].dogIds[0])],
  [/a team of another role/, ({ teams }) => (teams[0].role = 'none')],
  [
    /the team .* is tied to a person who is not in it/,
    ({ teams, dogs }) => (teams[0].handlerId = dogs[0].id),
  ],
  [/used twice/, ({ dogs }) => (dogs[1].id = dogs[0].id)],
  [/never given out/, ({ counters }) => (counters.nextId = 2)],
  [/never given out/, ({ dogs }) => dogs[0].clocks.push({ kind: 'late-master', id: 9999, personId: 1 })],
  [/in the scene .* used twice/, ({ scenes }) => scenes[0].members.push(scenes[0].members[0])],
  [/has no statistics/, ({ scenes }) => (scenes[0].bands = [])],
  [/out of any calendar’s reach/, ({ info }) => (info.day = 2 ** 53 - 1)],
  [/cannot go in a circle/, ({ ruleset }) => (ruleset.skills[0].needs = [ruleset.skills[0].id])],
  [/damaged at campaign.dogs.0.traits.loyalty/, ({ dogs }) => (dogs[0].traits.loyalty = 14)],
  [/at most 10,000 characters/, ({ dogs }) => (dogs[0].notes = 'x'.repeat(10_001))],
  [/at most 50,000 dogs/, (campaign) => (campaign.dogs = Array(50_001).fill(0))],
  [/newer Houndmaster/, (_, file) => (file.version = 99)],
  [/not a Houndmaster campaign file/, (_, file) => delete file.format],
])('a campaign file is refused: %s', async (cause, change) => {
  await expect(new Desk().preview(changed(change), 'a.houndmaster')).rejects.toThrow(cause);
});

const sheetLimit = /at most 1,048,576 rows and 20,000,000 cells/;

test.each([
  ['a file past 100 MB', /limit of 100 MB/, () => new Uint8Array(limits.fileBytes + 1)],
  ['50,001 dogs', /at most 50,000 dogs/, () => `Name\n${'Rex\n'.repeat(50_001)}`],
  ['a million dogs', /at most 50,000 dogs/, () => `Name\n${'Rex\n'.repeat(1_000_000)}`],
  ['endless empty rows', sheetLimit, () => `Name\nRex${'\n'.repeat(2_000_000)}`],
  ['an endless row', sheetLimit, () => `Name,HP\nRex${','.repeat(21_000_000)}`],
  [
    'a small workbook that unpacks hugely',
    /Unpacked.*100 MB/,
    () => withSheet(() => new Uint8Array(limits.fileBytes)),
  ],
  ['a cell in a sheet’s far corner', sheetLimit, () => withSheetText('r="L7"', 'r="XFD1000000"')],
  ['a row past a sheet’s end', sheetLimit, () => withSheetText('<row r="7"', '<row r="99999999999"')],
])('%s is refused with the limit', async (_, limit, make) => {
  await expect(new Desk().preview(make())).rejects.toThrow(limit);
});

test('the dog limit counts those already in the kennel', async () => {
  const desk = await Desk.sample();
  await expect(desk.preview(`Name\n${'Rex\n'.repeat(50_000)}`)).rejects.toThrow(/at most 50,000 dogs/);
});

test('a workbook that understates its size is refused', async () => {
  const bytes = withSheet((xml) =>
    strToU8(strFromU8(xml).replace('<row r="5"', `${' '.repeat(5_000_000)}$&`)),
  );
  const entry = strFromU8(bytes, true).lastIndexOf(SHEET) - 46;
  new DataView(bytes.buffer).setUint32(entry + 24, 100_000, true);
  await expect(new Desk().preview(bytes)).rejects.toThrow(/damaged/);
});

test('formatting in a sheet’s far corner is no reason to refuse it', async () => {
  const bytes = withSheetText('</sheetData>', '<row r="1048576"><c r="XFD1048576"/></row></sheetData>');
  expect((await new Desk().preview(bytes)).dogs).toBe(6);
});
