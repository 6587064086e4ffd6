import { expect, test } from 'vitest';
import { readDelimited } from '../../src-main/files/delimited';

const tooLong = /Row 2 is far too long. A text holds at most 10,000 characters/;

test.each([
  ['a 19 MB quoted cell', () => `"${'x'.repeat(19_000_000)}"`, tooLong],
  ['a quoted cell of millions of lines', () => `"${'x\r\n'.repeat(3_000_000)}"`, tooLong],
  ['millions of doubled quotes', () => `"${'""'.repeat(9_000_000)}"`, tooLong],
  ['doubled quotes over many rows', () => `"${'""'.repeat(9_000)}"\n`.repeat(600), /5,000,000 quotation/],
  ['one enormous line', () => 'x'.repeat(19_000_000), tooLong],
  ['a huge unclosed quote', () => `"${'Rex,ok\n'.repeat(3_000_000)}`, /Row 2: a quotation mark is never/],
  ['bad quotes without end', () => '"a,"b\n'.repeat(500_000), /Row 2: a quotation mark is never/],
  ['a row of a million cells', () => '"a",'.repeat(1_000_000), /at most 16,384 columns/],
  ['millions of old Mac line ends', () => '\r'.repeat(5_000_000), /at most 1,048,576 rows/],
])('%s is refused plainly', (_, make, cause) =>
  expect(() => readDelimited(`Name,Notes\nRex,${make()}`)).toThrow(cause),
);

test.each(['\n', '\r\n', '\r'])('a long roster keeps its cells and row numbers with %j', (end) => {
  const dogs = Array.from({ length: 9_000 }, (_, at) => `"Lucky" ${at},5" tall, "a,${end}""b"""${end}`);
  expect(readDelimited(['Name,Description,Notes', ...dogs].join(end)).slice(1)).toEqual(
    dogs.map((_, at) => ({ number: 2 + 2 * at, cells: [`"Lucky" ${at}`, '5" tall', 'a,\n"b"'] })),
  );
});
