import { problemText } from '@houndmaster/rules/exchange/read-roster';
import { defaultRuleset } from '@houndmaster/rules/ruleset/default';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { encode } from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { cleanCells, cleanText, csv, dogsIn, read, xlsx } from './rosters';

const [header, ...body] = cleanCells;
const eachCell = (change) => [header, ...body.map((row) => row.map((cell, at) => change(cell, header[at])))];
const eachNumber = (change) => eachCell((cell) => (/^\d+$/.test(cell) ? change(cell) : cell));
const roleWords = { war: 'War Dog', guard: 'GUARD DOGS', bloodhound: 'blood hound', sled: 'sled-dog' };

test('the clean roster is read cell for cell', async () => {
  const { rows, problems, remarks, ignoredColumns } = await read(cleanText);
  expect([problems, remarks, ignoredColumns]).toEqual([[], [], []]);
  expect(rows.map(({ dog }) => dog.master)).toEqual(['Hild', 'Odo', 'Wren', 'Frère Anselme', 'Wren', 'Hild']);
  expect(rows[0].dog).toEqual({
    name: 'Brutus',
    type: 'war',
    breed: 'Mastiff',
    role: 'war',
    master: 'Hild',
    traits: { intelligence: 4, loyalty: 6, aggressiveness: 10, strength: 10 },
    hp: 16,
    skills: ['come', 'attack', 'resist-instinct'].map((skillId) => ({ skillId, detail: '' })),
    description: 'Brindled and scarred; eight hands tall',
    notes: 'Afraid of geese',
  });
});

describe('a file as people save it reads the same as the clean one', () => {
  test.each(
    Object.entries({
      semicolons: () => csv(cleanCells, { delimiter: ';' }),
      tabs: () => csv(cleanCells, { delimiter: '\t' }),
      'Excel’s sep= line': () => `sep=;\n${csv(cleanCells, { delimiter: ';' })}`,
      'a byte-order mark': () => `\ufeff${cleanText}`,
      'UTF-16': () => encode(cleanText, 'utf16le', { addBOM: true }),
      'UTF-16, big end first': () => encode(cleanText, 'utf16be', { addBOM: true }),
      'UTF-16 with no mark': () => encode(cleanText, 'utf16le'),
      'UTF-16, big end first, with no mark': () => encode(cleanText, 'utf16be'),
      'Windows-1252': () => encode(cleanText, 'win1252'),
      CRLF: () => cleanText.replaceAll('\n', '\r\n'),
      'mixed line ends': () => cleanText.replace('\n', '\r\n').replace(/(?<!\r)\n/, '\r'),
      'empty rows': () => `\n${cleanText.replaceAll('\n', '\n\n,,,,\n')}`,
      'a title': () => `The kennels of Hommlet; spring, 579\nName,Gary\n\n${cleanText}`,
      'every cell quoted': () => csv(cleanCells, { quotes: true }),
      'stray spaces': () => csv(cleanCells.map((row) => row.map((cell) => ` ${cell}\u00a0 `))),
      'spaces round quotes': () => csv(cleanCells, { quotes: true }).replaceAll('","', '" , "'),
      '7.0': () => csv(eachNumber((cell) => `${cell}.0`)),
      '7,00': () =>
        csv(
          eachNumber((cell) => `${cell},00`),
          { delimiter: ';' },
        ),
      '7.0E+00': () => csv(eachNumber((cell) => Number(cell).toExponential(1).toUpperCase())),
      'roles in words': () => csv(eachCell((cell, column) => (column === 'Role' && roleWords[cell]) || cell)),
      'types, breeds and skills in capitals': () =>
        csv(eachCell((cell, column) => (/Type|Breed|Skills/.test(column) ? cell.toUpperCase() : cell))),
      'skills split by semicolons': () =>
        csv(eachCell((cell, column) => (column === 'Skills' ? `${cell.replaceAll(',', ';')};` : cell))),
      'columns in another order': () => csv(cleanCells.map((row) => row.toReversed())),
      'short headings': () => cleanText.replace(/Intelligence.*HP/, 'int,LOY,Agg.,Str (1-10),hp'),
      'the article’s headings': () => cleanText.replace(/Intelligence.*HP/, 'IT,LT,AT,ST,Hit Points'),
      'extra columns': () => csv(cleanCells.map((row, at) => [at ? '1' : '#AT', ...row, at ? 'x' : 'Owner'])),
      'headings given again': () => csv([header, ...body.slice(0, 3), header, ...body.slice(3)]),
      'a Markdown table': () =>
        [
          '```text',
          ...[header, header.map(() => ':--'), ...body].map((row) => `| ${row.join(' | ')} |`),
          '```',
        ].join('\n'),
      XLSX: () => xlsx(eachNumber(Number)),
      'XLSX with a formula’s rounding': () => xlsx(eachNumber((cell) => Number(cell) * (1 + Number.EPSILON))),
      'XLSX behind a cover sheet': () => xlsx([['Name'], ['Gary']], [['Kennel'], [], ...cleanCells]),
    }),
  )('%s', async (_, make) => expect(await dogsIn(await make())).toEqual(await dogsIn(cleanText)));
});

test.each(['utf8', 'win1252'])('one accent survives in %s, wherever it is', async (encoding) => {
  const prose = 'The dog of the king, and the one that is in the hall with the rest of them. '.repeat(9);
  for (const name of ['É', 'Åsa', 'Þór', 'Zoë', 'O’Malley “Red”']) {
    for (const before of ['', `Rex\t${prose}\n`, `Rex\t${prose}\n`.repeat(500)])
      expect((await dogsIn(encode(`Name\tNotes\n${before}${name}`, encoding))).at(-1).name).toBe(name);
  }
});

test.each(['utf8', 'utf16le', 'utf16be'])('any script survives in %s with a mark', async (encoding) => {
  for (const name of ['É', 'Шарик', '忠犬ハチ公'.repeat(10), '🐕'])
    expect(await dogsIn(encode(`Name\n${name}`, encoding, { addBOM: true }))).toMatchObject([{ name }]);
});

test.each([
  ['Name\nRex, the Bold', { name: 'Rex, the Bold', type: 'mongrel', role: 'none', breed: '', hp: undefined }],
  ['Name\tHP\n"Lucky" Jack\t5', { name: '"Lucky" Jack', hp: 5 }],
  ['Name,Breed\nRex,collie', { type: 'working', breed: 'Collie', role: 'guard' }],
  ['Name,Type\nRex,Mastiff', { type: 'war', breed: 'Mastiff', role: 'war' }],
  ['Name,Type,Role\nRex,War type,no role', { type: 'war', breed: '', role: 'none' }],
  ['Name,Master,HP,Skills\nRex,none,n/a,-', { master: '', hp: undefined, skills: [] }],
  ['Dog,Name,Owner\n1,Rex,Odo', { name: 'Rex', master: 'Odo' }],
  ['Name,Notes\r\nRex,"one\r\ntwo"', { notes: 'one\ntwo' }],
  [
    'Name;Skills\nRex;"trick (beg, then roll); Detect scent: gold\nJuggle (eggs)"',
    {
      skills: [
        { skillId: 'trick', detail: 'beg, then roll' },
        { skillId: 'detect-scent', detail: 'gold' },
        { skillId: null, detail: 'Juggle (eggs)' },
      ],
    },
  ],
])('%j', async (text, dog) => expect(await dogsIn(text)).toMatchObject([dog]));

test('each problem is named by its row and column, as a spreadsheet numbers them', async () => {
  const { rows, problems } = await read(
    [
      'My dogs',
      '',
      'Name,Loy,Role,HP,Notes',
      'Rex,14,poodle,5,"two\nlines"',
      'Fang,7.5,war,"1,000"',
      ',0,war,-3',
      'Sound,7,war,5',
      'Spill,7,war,5,big, black',
      `Long,7,war,5,${'x'.repeat(10_001)}`,
    ].join('\n'),
  );
  expect(rows.map(({ number, dog }) => [number, dog.name])).toEqual([[7, 'Sound']]);
  expect(problems.map(problemText)).toEqual([
    'Row 4, column C (Role): “poodle” is not a role. Use war, guard, bloodhound, hunting, sled or none.',
    'Row 4, column B (Loyalty): “14” is not a whole number from 1 to 10.',
    'Row 5, column B (Loyalty): “7.5” is not a whole number from 1 to 10.',
    'Row 5, column D (HP): “1,000” could be 1 or 1000. Write it with digits alone.',
    'Row 6, column A (Name): A dog needs a name.',
    'Row 6, column B (Loyalty): “0” is not a whole number from 1 to 10.',
    'Row 6, column D (HP): “-3” is not a whole number from 1 to 10,000.',
    'Row 8, column F: This cell lies past the last heading. Put quotes round any text that holds a comma.',
    'Row 9, column E (Notes): A text holds at most 10,000 characters.',
  ]);
});

test('an error in a workbook’s cell is a problem, not a score to roll', async () => {
  const parts = unzipSync(await xlsx([['Name', 'Loyalty'], [], ['Rex', 7]]));
  const sheet = 'xl/worksheets/sheet1.xml';
  parts[sheet] = strToU8(
    strFromU8(parts[sheet]).replace(/<c r="B3".*?<\/c>/, '<c r="B3" t="e"><v>#REF!</v></c>'),
  );
  expect((await read(zipSync(parts))).problems.map(problemText)).toEqual([
    'Row 3, column B (Loyalty): “#REF!” is not a whole number from 1 to 10.',
  ]);
});

test('what is kept but may surprise is pointed out once, with its rows', async () => {
  const ruleset = structuredClone(defaultRuleset);
  ruleset.types.war.breeds[0].barred = true;
  const { rows, remarks, ignoredColumns } = await read(
    'Name,Type,Breed,Skills,Colour\nA,,Corgi,Juggle,red\nB,war,Poodle,Juggle\nC,,Great Dane\nAs of spring',
    ruleset,
  );
  expect(rows).toHaveLength(4);
  expect(ignoredColumns).toEqual(['Colour']);
  expect(remarks.map(problemText)).toEqual([
    'Row 2, column C (Breed): “Corgi” is not a breed in the rules, so its type is mongrel.',
    'Row 2,3, column D (Skills): “Juggle” is not a skill in the rules. It is kept as the dog’s own.',
    'Row 3, column C (Breed): Poodle is a companion breed, but the row’s type, war, is kept.',
    'Row 4, column C (Breed): Great Dane is barred in this campaign. It is kept.',
    'Row 5, column A (Name): There is only a name, which is taken for a dog and not for a heading or a footnote.',
  ]);
});

test.each([
  ['', /empty/],
  ['Rex,Mastiff\nFang,Collie', /No column is headed Name/],
  ['Name,HP\n', /no dogs under the headings/],
  ['Name,Loyalty,loyalty\nRex,1,2', /columns B and C are both headed Loyalty/],
  ['Name,Notes\nRex,ok\nFang,"never closed\nSpot,x', /Row 3: a quotation mark is never closed/],
  ['Name,Notes\nFang,"never closed\nSpot,"fine"', /Row 2: a quotation mark/],
  [[1, 2, 0, 3, 0, 0, 0, 4, 5, 6, 7, 8], /not a text file/],
  [[0xd0, 0xcf, 0x11, 0xe0, 1, 2], /old Excel file/],
  [zipSync({ 'content.xml': strToU8('<a/>') }), /not an XLSX workbook/],
])('a file that is no roster is refused with the cause (%#)', (contents, cause) =>
  expect(read(contents)).rejects.toThrow(cause),
);

test.each(['utf16le', 'utf16be'])(
  'long notes with hardly a Latin letter survive in %s with a mark',
  async (encoding) => {
    const notes = '忠犬は駅で主人を待つ'.repeat(500);
    expect(await dogsIn(encode(`Name\tNotes\nハチ\t${notes}`, encoding, { addBOM: true }))).toMatchObject([
      { notes },
    ]);
  },
);
