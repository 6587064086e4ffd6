import { expect, test } from 'vitest';
import { blankRow, paste } from '../../src-renderer/kennel/party/grid-rows';
import { Backend } from '../support/backend';

const read = (text, from = 'name') => new Backend().ask('party.readCells', { text, from });

const hild = { name: 'Hild', class: 'fighter', level: 3, charisma: 14, ac: 4, hp: 22, role: 'war' };

test.each([
  ['in the grid’s order', 'Hild\tFighter\t3\t14\t4\t22\twar'],
  ['with Windows line ends and a blank line', 'Hild\tFighter\t3\t14\t4\t22\tWar dogs\r\n\t\t\r\n'],
  ['with stray spaces and other spellings', ' Hild \tftr\t3rd\t14\t+4\t22.0\twar-dog handler\t\t'],
  ['with the level beside the class', 'Hild\tF3\t\t14\t4\t22\twar'],
  ['with two classes', 'Hild\tFighter/Mage\t3/2\t14\t4\t22\twar'],
  [
    'under headings in another order',
    'Our table\nPlayer\tHP\tCharacter\tRace\tClass\tLvl\tAC\tCHA\tDog\nAnn\t22\tHild\tDwarf\tFighter\t3\t4\t14\twar',
  ],
  ['with commas', 'Name,Class,Level,Cha,AC,HP,Handles\n"Hild",Fighter,3,14,4,22,war'],
  ['with semicolons and no headings', 'Hild;Fighter;3;14;4;22;war\n'],
])('a row %s', async (_, text) => {
  expect(await read(text)).toEqual([hild]);
});

test('a column alone goes where it is pasted, and names keep their commas', async () => {
  expect(await read('22\n14', 'hp')).toEqual([{ hp: 22 }, { hp: 14 }]);
  expect(await read('Hild, the Bold\nOdo, son of Odo')).toEqual([
    { name: 'Hild, the Bold' },
    { name: 'Odo, son of Odo' },
  ]);
});

test.each([
  ['Hild\tFighter\nOdo\tBaker', 'Row 2, Class: “Baker” is not a class.'],
  ['Hild\tFighter\t3\t40', 'Row 1, Charisma: “40” is not a whole number from 1 to 25.'],
  ['Hild\tFighter\t3\t14\t4\t22\tcats', 'Row 1, Handles: “cats” is not a role.'],
  ['Ann\tHild\tFighter\t3\t14\t4\t22\twar', 'more cells than the grid has columns'],
  ['Hild\n'.repeat(201), 'at most 200 people'],
])('bad cells are refused by name: %#', async (text, message) => {
  await expect(read(text)).rejects.toThrow(message);
});

test('pasted people fill their own rows or blank ones, and never overwrite someone else', () => {
  const rows = [
    { ...blankRow(), id: 1, name: 'Odo', hp: 6 },
    { ...blankRow(), id: 2, name: 'Hild' },
    blankRow(),
  ];
  paste(rows, [{ name: 'Wren' }, hild, { name: 'Mira' }], 0);
  expect(rows.map(({ id, name, hp }) => [id, name, hp])).toEqual([
    [1, 'Odo', 6],
    [2, 'Hild', 22],
    [undefined, 'Wren', null],
    [undefined, 'Mira', null],
  ]);
});
