import { pageForPlayers } from '@houndmaster/rules/players/journal';
import { expect, test } from 'vitest';
import { Journal } from '../../src-main/campaign/journal';
import { Table } from '../support/table';

const line = (text, fields = {}) => ({ day: 0, text, audience: 'players', ...fields });

/** A journal of these records, each a list of actions. */
function journalOf(records) {
  const key = (action) => `journal/${String(action).padStart(10, '0')}`;
  let actions = 0;
  const stored = records.map((run) => [
    key((actions += run.length) - run.length),
    JSON.stringify(run).slice(1, -1),
  ]);
  const read = async ({ to, last }) =>
    stored
      .filter(([at]) => at < to)
      .slice(-last)
      .reverse();
  const journal = new Journal({ read }, { journal: key });
  return (query, shown?) => journal.search({ before: actions, lines: 99, ...query }, shown);
}

const texts = ({ pages }) => pages.flatMap(({ entries }) => entries.map(({ text }) => text));

test('a search needs every word, whatever its case, accents or signs', async () => {
  const search = journalOf([
    [[line('Cúchulainn "the Red" bites.'), line('It rains.', { aside: 'An omen' })]],
  ]);
  expect(texts(await search({ text: 'BITES cuchu "the' }))).toHaveLength(1);
  expect((await search({ text: 'omen' })).pages[0].places).toEqual([1]);
  for (const text of ['bites rains', 'audience']) expect(texts(await search({ text }))).toEqual([]);
});

test('a search of what the players know does not match an aside', async () => {
  const search = journalOf([[[line('It rains.', { aside: 'An omen' })]]]);
  const shown = (page) => pageForPlayers(new Table().campaign, page);
  expect(await search({ text: 'omen' }, shown)).toEqual(await search({ text: 'zzz' }, shown));
  expect(texts(await search({ text: 'rains' }, shown))).toEqual(['It rains.']);
});

test('a dog’s lines are those on its record, and those of the fights that it is in', async () => {
  const others = [line('Rex 2 bites.', { dogIds: [70] }), line('Rex sits.', { dogId: 8 })];
  const search = journalOf([
    [[line('It sleeps.', { dogId: 7 })]],
    [[line('Rex bites.', { dogIds: [9, 7] }), ...others]],
  ]);
  expect(texts(await search({ dogId: 7 }))).toEqual(['Rex bites.', 'It sleeps.']);
});

test('a long journal is searched in parts, back to its first line', async () => {
  const filler = Array(500).fill([line('Brutus passes its Loyalty check (Loyalty 7), and the days go by.')]);
  const search = journalOf([[[line('A goose attacks.')]], ...Array(400).fill(filler)]);
  let found = await search({ text: 'goose' });
  expect(found).toMatchObject({ pages: [], more: true });
  while (found.more) found = await search({ text: 'goose', before: found.reached });
  expect(texts(found)).toEqual(['A goose attacks.']);
});
