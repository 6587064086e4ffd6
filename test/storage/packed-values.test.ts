import { expect, test } from 'vitest';
import { packed, unpacked } from '../../src-main/desktop/packed-values';
import { isDamage } from '../../src-main/platform/store';

const long = '{"name":"Zoë’s 🐕"},'.repeat(1000);

test('a long text is packed and comes back the same, even if it was cut inside a character', async () => {
  const cut = long + '🐕'.slice(0, 1);
  const record = await packed(['campaign/a/step/1', cut]);
  expect(record[1].length).toBeLessThan(cut.length / 8);
  expect(unpacked(record)).toEqual(['campaign/a/step/1', cut]);
});

test('the shelf, a short text and a deletion are stored as they are', async () => {
  for (const write of [
    ['shelf', long],
    ['head/a', '{}'],
    ['head/a', null],
  ])
    expect(await packed(write)).toEqual(write);
});

test('a packed value with a changed byte counts as damage to the store', async () => {
  const [key, bytes] = await packed(['campaign/a/page/dogs/0', long]);
  bytes[40] ^= 1;
  expect(() => unpacked([key, bytes])).toThrow(expect.toSatisfy(isDamage));
});
