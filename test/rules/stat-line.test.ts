import { readStatLines } from '@houndmaster/rules';
import { formatDice, parseDice } from '@houndmaster/rules/dice/notation';
import { memberName } from '@houndmaster/rules/encounter/band-names';
import { readFoes } from '@houndmaster/rules/foes/read-foes';
import { readHitDice } from '@houndmaster/rules/foes/read-hit-dice';
import { statBlockSchema, type Attack } from '@houndmaster/rules/model/stat-block';
import { orRefusal } from '@houndmaster/rules/refusal';
import { hitDiceWords } from '@houndmaster/rules/ruleset/hit-dice';
import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import * as cases from './stat-block-cases';

const REX = 'Rex: AC 6; MV 12; HD 2+2; hp 11; THAC0 19; #AT 1; Dmg 2-8; SZ M; ML 10; AL N';
const rex = {
  name: 'Rex',
  count: 1,
  ac: 6,
  move: 12,
  hitDice: '2d8+2',
  hp: [11],
  thac0: 19,
  attacks: [{ damage: '2d4', effect: null }],
  morale: { score: 10, dice: '2d10' },
  role: null,
  assumed: [],
};

const hitsOf = (attacks: Attack[]) =>
  attacks
    .map(
      ({ damage, missile, special }) =>
        `${missile ? '>' : ''}${damage ?? 'none'}${special ? `+${special.name}` : ''}`,
    )
    .join(' ');

test.each([
  REX,
  REX.replaceAll(';', ','),
  REX.replaceAll(';', ''),
  REX.replaceAll('; ', '\t'),
  REX.replaceAll('; ', '\r\n'),
  REX.replace('THAC0', 'THACO').replace('12', '12"').replace('2-8', '2d4'),
  REX.replace('2-8', '2–8').replaceAll(' ', '\u00a0'),
  REX.replace('Rex: ', 'Rex\n'),
  REX.replace('Dmg ', 'Dmg\n'),
  `\ufeffThe kennel\n\n${REX}.\n`,
  `R${REX.toLowerCase().slice(1)}`,
  `Rex (${REX.slice(5)})`,
  `"${REX.replaceAll('; ', '";"')}"`,
  'Rex: AL N; AC 6 (AC 8 from behind); MV 12; HD 2+2; hp 11; THAC0 19; #AT 1; D 2-8 (bite); SA knocks down at will; ML Average (10); XP 65; SZ M',
])('reads %j', (text) => expect(readStatLines(text)).toMatchObject([rex]));

describe.each(Object.entries(cases))('%s', (_, list) => {
  test.each(list.map(([text, ...foes]) => [text, foes] as const))('reads %j', (text, foes) => {
    const read = readStatLines(text);
    expect(read.map((one) => ({ ...one, hits: hitsOf(one.attacks) }))).toMatchObject(foes);
    for (const one of readFoes(text)) statBlockSchema.parse(one);
  });
});

const samples = process.env.STAT_BLOCK_SAMPLES;

test.runIf(samples)('reads the sample blocks', () => {
  const forms: { form: string; text: string; expect: { name?: string; saysItAssumed?: boolean }[] }[] =
    JSON.parse(readFileSync(samples as string, 'utf8'));
  for (const { form, text, expect: wanted } of forms) {
    const { value = [], error } = orRefusal(() => readStatLines(text));
    expect
      .soft(
        value.map((one) => ({ ...one, name: one.name.toLowerCase(), saysItAssumed: one.assumed.length > 0 })),
        `${form} ${error}`,
      )
      .toMatchObject(wanted.map((one) => (one.name ? { ...one, name: one.name.toLowerCase() } : one)));
  }
});

test('figures that are not given are left to be derived, and other text is kept', () => {
  expect(
    readFoes('Wisp: AC 2 (8 when lit); HD 3; Dmg 1-4; MR 20%; carries a key\n\nIt hates bells.'),
  ).toMatchObject([
    {
      thac0: null,
      saves: null,
      morale: null,
      xp: null,
      assumed: ['THAC0 from its HD', 'move 12', 'size M'],
      notes: 'AC 2 (8 when lit); MR 20%; carries a key\nIt hates bells.',
    },
  ]);
});

test.each([
  '(',
  '()',
  ' ',
  '1',
  '1-',
  'AC 1 ',
  'AC 1\n',
  'a ',
  'x\n',
  '\t',
  '1/',
  ', ',
  'F1/',
  'immune to ',
  'a (AC 1; HD 1) ',
  '1 or ',
])('a long run of %j is dealt with quickly', (run) => {
  const long = run.repeat(9_900 / run.length);
  for (const text of [
    long,
    `${long}: AC 5; HD 1`,
    ...['Dmg', 'hp', 'SA', '#AT'].map((label) => `Orc: AC 5; HD 1; ${label} ${long}x`),
  ]) {
    const start = performance.now();
    orRefusal(() => readFoes(text));
    expect(performance.now() - start, text.slice(0, 30)).toBeLessThan(2_000);
  }
});

test('reads several lines', () => {
  expect(readStatLines(`${REX}\nFang\n${REX.slice(5)}\nOgre AC 5 HD 4`).map(({ name }) => name)).toEqual([
    'Rex',
    'Fang',
    'Ogre',
  ]);
});

test.each([
  ['Some prose', 'No stat line'],
  [`${REX}\nOrc: HD 1`, 'Line 2 (Orc): it has no AC'],
  [`${REX}\nOrc: AC six; HD one`, 'Line 2 (Orc)'],
  [`${REX} ${REX}`, 'Line 1 (Rex): it gives AC twice'],
  [`${REX}\nOrcs; MV 9; HD 1`, 'gives MV twice'],
  ['ML 10; Rex: AC 6; HD 1', 'name must come first'],
  ['Orc: AC 6; HD 1; Dmg 2 8', 'Dmg "2 8"'],
  ['Kraken: AC 5; HD 20; hp 1,200', 'no comma'],
  ['2 orcs: AC 6; hp 1, 2, 3; THAC0 19', 'hp for 3 creatures'],
  ['Red\nAC: 7 6\nHD: 1 2', 'Line 2 has 2 columns'],
  ['Orc: AC 60; HD 1', 'AC must be from -20 to 30'],
  ['Orc: AC 6; HD 1; hp 2-9', 'hp "2-9"'],
  ['2d6 orcs: AC 6; HD 1', 'one number'],
  ['9999 orcs: AC 6; HD 1', '2,000'],
  ['Orc: AC 6; HD 1; Dmg 5000d6', '1,000 dice'],
])('refuses %j', (text, message) => expect(() => readStatLines(text)).toThrow(message));

test('a damaged line is refused, or makes sound foes', () => {
  const scrap = fc.oneof(
    fc.string({ maxLength: 4 }),
    fc.constantFrom('\n', '(', ')', '999999', '-', '/', 'hp ', 'AC ', 'd', '0'),
  );
  const cuts = fc.array(fc.tuple(fc.nat(120), fc.nat(6), scrap), { maxLength: 5 });
  const blocks = fc.constantFrom(...Object.values(cases).flatMap((list) => list.map(([text]) => text)));
  fc.assert(
    fc.property(blocks, cuts, (whole, cuts) => {
      const text = cuts.reduce(
        (text, [at, length, put]) => text.slice(0, at) + put + text.slice(at + length),
        whole,
      );
      for (const foes of orRefusal(() => readFoes(text)).value ?? []) {
        statBlockSchema.parse(foes);
        expect(foes.hp.length === foes.count || foes.hitDice).toBeTruthy();
      }
    }),
    { numRuns: 2_000 },
  );
});

test.each([
  ['Bandits', 'Bandit 2'],
  ['Wolves', 'Wolf 2'],
  ['Men-at-arms', 'Man-at-arms 2'],
  ['Harpies', 'Harpy 2'],
  ['Zombies', 'Zombie 2'],
  ['Knights of the isle', 'Knight of the isle 2'],
])('one of the %s is %s', (band, name) => expect(memberName(band, 2)).toBe(name));

test('hit dice read back as they are written', () => {
  for (const dice of ['2d8+2', '1d8-1', '2d8-5', '1d4', '1d2', '1d6', '1d7', '3d10+3', '1d4-1', '5'])
    expect(formatDice(readHitDice(hitDiceWords(parseDice(dice))))).toBe(dice);
  expect(() => readHitDice('2 or so')).toThrow('Write it like 2+2');
});
