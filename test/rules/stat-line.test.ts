import { memberName } from '@houndmaster/rules/encounter/band-names';
import { readDamage, readStatLines } from '@houndmaster/rules/encounter/read-stat-lines';
import { Refusal } from '@houndmaster/rules/refusal';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Skirmish } from './skirmish';

const REX = 'Rex: AC 6; MV 12; HD 2+2; hp 11; THAC0 19; #AT 1; Dmg 2-8; SZ M; ML 10; AL N';
const rex = {
  name: 'Rex',
  count: 1,
  ac: 6,
  move: 12,
  hitDice: '2d8+2',
  hp: [11],
  thac0: 19,
  damage: ['2d4'],
  morale: 10,
  role: null,
  assumed: [],
};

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
  'Rex: AL N; AC 6 (AC 8 from behind); MV 12; HD 2+2; hp 11; THAC0 19; #AT 1; D 2-8 (bite); SA knocks down at will; ML Average (10); XP 65',
])('reads %j', (text) => expect(readStatLines(text)).toEqual([rex]));

test.each([
  ['6 bandits: AC 7; HD 1', { name: 'Bandits', count: 6, hp: [], thac0: 19, damage: ['1d6'] }],
  ['Six bandits: AC 7; HD 1-1; hp 4 each', { count: 6, hp: [4, 4, 4, 4, 4, 4], thac0: 20 }],
  ['Orcs (8): AC 6, HD 1, hp 5, 4, 7, Dmg 1-8', { name: 'Orcs', count: 8, hp: [5, 4, 7] }],
  ['Orcs: AC 6; HD 1; hp 5; 4; 7; Dmg by weapon', { count: 3, hp: [5, 4, 7] }],
  ['Orc x3: AC 6; HD 1; hp 6 (x2), 4', { count: 3, hp: [6, 6, 4] }],
  ['Troll: AC −2; HD 6+6; #AT 3; Dmg 5-8/5-8/2-12', { ac: -2, thac0: 15, damage: ['1d4+4', '1d4+4', '2d6'] }],
  ['Captain: AC 2; HD 7; #AT 2; Dmg 1d8+1 or 1d6', { damage: ['1d8+1', '1d8+1'] }],
  ['Giant rats (4): AC 7; HD ½; Dmg 1-3 + disease', { hitDice: '1d4', thac0: 20, damage: ['1d3'] }],
  ['2 war dogs: AC 6; HD 2+2; Dmg 1d6-2', { role: 'war', damage: ['1d6-2'] }],
  ['Al: AC 6; HD 1', { name: 'Al' }],
  ['"Red" Maud: AC 6; HD 1', { name: '"Red" Maud' }],
])('reads %j', (text, read) => expect(readStatLines(text)).toMatchObject([read]));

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
  [`${REX} ${REX}`, 'gives AC twice'],
  [`${REX}\nOrcs; MV 9; HD 1`, 'gives MV twice'],
  ['ML 10; Rex: AC 6; HD 1', 'name must come first'],
  ['Orc: AC 6; HD 1; Dmg 2 8', 'Dmg "2 8"'],
  ['Kraken: AC 5; HD 20; hp 1,200', 'no comma'],
  ['2 orcs: AC 6; hp 1, 2, 3; THAC0 19', 'hp for 3 creatures'],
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
  const whole = `${REX}\nOrcs (3): AC 6, HD 1, hp 5, 4, 7, Dmg 1-8`;
  fc.assert(
    fc.property(cuts, (cuts) => {
      const text = cuts.reduce(
        (text, [at, length, put]) => text.slice(0, at) + put + text.slice(at + length),
        whole,
      );
      const table = new Skirmish();
      try {
        table.paste(text);
      } catch (error) {
        expect(error).toBeInstanceOf(Refusal);
        return void expect(table.scene.members).toEqual([]);
      }
      expect(table.fight.fighters.every(({ hp, name }) => hp > 0 && name)).toBe(true);
    }),
    { numRuns: 400 },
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

test('damage that is typed into a box is read as a stat line’s is, but may not be left out', () => {
  expect(readDamage('1-6 (x2)')).toEqual(['1d6', '1d6']);
  expect(() => readDamage('1-6 (2)')).toThrow('like 1-6 (x2)');
  expect(() => readDamage('1-6 (x0)')).toThrow('The number of attacks must be');
  expect(readDamage('1-3/1-3/2d4+1')).toEqual(['1d3', '1d3', '2d4+1']);
  expect(() => readDamage('claws')).toThrow('Give the damage as dice');
});
