import { problemText } from '@houndmaster/rules/exchange/read-roster';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { cleanCells, dogsIn, read, xlsx } from './rosters';

const SHEET = 'xl/worksheets/sheet1.xml';

async function edited(workbook, path, old, replacement) {
  const parts = unzipSync(await workbook);
  const xml = strFromU8(parts[path]);
  expect(xml).toMatch(old);
  return zipSync({ ...parts, [path]: strToU8(xml.replace(old, replacement)) }, { level: 1 });
}

const withCell = (workbook, address, rest) =>
  edited(workbook, SHEET, new RegExp(`<c r="${address}".*?</c>`), `<c r="${address}"${rest}</c>`);
const firstHidden = (workbook, state = 'hidden') =>
  edited(workbook, 'xl/workbook.xml', '<sheet ', `<sheet state="${state}" `);
const merged = (cells, ...ranges) =>
  edited(
    xlsx(cells),
    SHEET,
    '</sheetData>',
    `</sheetData><mergeCells>${ranges.map((range) => `<mergeCell ref="${range}"/>`).join('')}</mergeCells>`,
  );
const rowsOf = (...rows) => rows.map((row) => row.split(',').map((cell) => cell || null));
const masters = async (workbook) =>
  (await dogsIn(await workbook)).map(({ name, master }) => `${name}:${master}`);

describe('hidden sheets', () => {
  test.each(['hidden', 'veryHidden'])('a %s one is passed over, though it has more columns', async (state) =>
    expect(await masters(firstHidden(xlsx(cleanCells, rowsOf('Name', 'Rex')), state))).toEqual(['Rex:']),
  );

  test('the refusal speaks of them if no visible sheet is a roster', async () =>
    expect(masters(firstHidden(xlsx(cleanCells, [['Cover']])))).rejects.toThrow('unhide the roster'));
});

test('a chart’s sheet is passed over', async () => {
  const workbook = xlsx([['Chart']], rowsOf('Name', 'Rex'));
  const charted = edited(workbook, 'xl/_rels/workbook.xml.rels', '/worksheet"', '/chartsheet"');
  expect(await masters(charted)).toEqual(['Rex:']);
});

describe('merged cells', () => {
  test.each([
    ['down three rows', ['Name,Master', 'A,Hild', 'B,', 'C,', 'D,'], ['B2:B4'], 'A:Hild B:Hild C:Hild D:'],
    ['past the last dog', ['Name,Master', 'A,Hild', 'B,'], ['B2:B1048576'], 'A:Hild B:Hild'],
    ['over a value that it hides', ['Name,Master', 'A,Hild', 'B,Odo'], ['B2:B3'], 'A:Hild B:Hild'],
    ['into tall rows', ['Name,Master', 'A,Hild', ',', 'B,'], ['A2:A3', 'B2:B3'], 'A:Hild B:'],
    ['in two rows of headings', ['Name,People', ',Master', 'A,Hild'], ['A1:A2'], 'A:Hild'],
    ['across a title', ['Dogs,', 'Name,Master', 'A,Hild'], ['A1:B1'], 'A:Hild'],
  ])('%s', async (_, rows, ranges, dogs) =>
    expect((await masters(merged(rowsOf(...rows), ...ranges))).join(' ')).toBe(dogs),
  );

  test('a name over two filled rows is a problem, not two dogs', async () => {
    const { problems } = await read(await merged(rowsOf('Name,Skills', 'Rex,Come', ',Attack'), 'A2:A3'));
    expect(problems.map(problemText)).toEqual(['Row 3, column A (Name): A dog needs a name.']);
  });
});

describe('formulas', () => {
  const plain = () => xlsx(rowsOf('Dogs', 'Name,Loyalty,Master,Total', 'Rex,7,Hild,1'));

  test.each([
    ['B3', '><f>3+4</f>', 'Row 3, column B (Loyalty)'],
    ['B3', '><f>3+4</f><v></v>', 'Row 3, column B (Loyalty)'],
    ['B3', ' t="n"><f t="shared" si="0"/><v />', 'Row 3, column B (Loyalty)'],
    ['C3', ' t="str"><f>Z1</f>', 'Row 3, column C (Master)'],
    ['A3', '><f>Z1</f>', 'Row 3, column A (Name)'],
    ['A2', '><f>Z1</f>', 'Row 2, column A'],
    ['B2', '><f>Z1</f>', 'Row 2, column B'],
  ])('one with no saved value is named: %s%s', async (address, rest, place) =>
    expect(masters(withCell(plain(), address, rest))).rejects.toThrow(`${place}: This formula has no saved`),
  );

  test.each([
    ['a saved number', 'B3', '><f>3+4</f><v>7</v>', 'Rex:Hild'],
    ['a saved empty text', 'C3', ' t="str"><f>""</f><v></v>', 'Rex:'],
    ['no value, in a column that is not read', 'D3', '><f>B3</f>', 'Rex:Hild'],
    ['no value, in the title', 'A1', '><f>TODAY()</f>', 'Rex:Hild'],
  ])('one with %s is no obstacle', async (_, address, rest, dog) =>
    expect(await masters(withCell(plain(), address, rest))).toEqual([dog]),
  );

  test('an error is never taken for a name', async () =>
    expect(masters(withCell(plain(), 'C3', ' t="e"><f>Z1</f><v>#REF!</v>'))).rejects.toThrow(
      'Row 3, column C (Master): This cell holds an error',
    ));
});

describe('an enormous cell is refused', () => {
  const plain = () => xlsx(rowsOf('Name', 'Rex'));

  test.each([
    ['in one piece', () => `<t>${'x'.repeat(2_000_000)}</t>`],
    ['in many runs', () => '<r><t>x</t></r>'.repeat(200_000)],
  ])('%s', async (_, text) => {
    await expect(masters(withCell(plain(), 'A2', ` t="inlineStr"><is>${text()}</is>`))).rejects.toThrow(
      'Row 2, column A is far too long',
    );
    await expect(masters(edited(plain(), 'xl/sharedStrings.xml', '<t>Rex</t>', text()))).rejects.toThrow(
      'A cell is far too long',
    );
  });

  test('or a long one that many rows share', async () => {
    const cells = [['Name', 'Notes'], ['Rex', 'x'.repeat(900_000)], ...Array(200).fill(['Rex'])];
    await expect(masters(merged(cells, 'B2:B202'))).rejects.toThrow('limit of 100 MB');
  });
});
