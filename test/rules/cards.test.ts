import { layoutIds } from '@houndmaster/rules/model/paper';
import { printSettingsSchema } from '@houndmaster/rules/model/print-settings';
import { cardOf, fingerprint, needsPrinting } from '@houndmaster/rules/print/card';
import { serviceRecord } from '@houndmaster/rules/print/service-record';
import { linesOf, wrap } from '@houndmaster/rules/print/flow';
import { impose, layoutInUse, pageFor } from '@houndmaster/rules/print/imposition';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Table } from '../support/table';

const card = (table, id) => cardOf(table.campaign, table.dog(id));

describe('order faces', () => {
  test.each([
    ['guard', 'handler', 'Attacks when told 12345, Picks the right foe 23456, Stops when called 12345'],
    ['guard', 'owner', 'Attacks when told 1234, Picks the right foe 123 in a crowd, Stops when called 12345'],
    ['bloodhound', 'handler', 'Attacks when told 456, Picks the right foe 3456, Stops when called 12345'],
    ['none', 'owner', 'Attacks when told 12, Picks the right foe 1 in a crowd, Stops when called 12345'],
    ['war', 'handler', 'Attacks when told no roll, Turns to a new foe 23456, Stops when called no roll'],
  ])('a %s dog with its master as %s', (role, as, expected) => {
    const table = new Table();
    const masterId = table.addPerson({ handles: as === 'handler' ? [role] : [] });
    const { heading, rows, warning } = card(table, table.addDog({ role, masterId })).orders;
    const shown = rows.map(({ label, faces, note }) =>
      `${label} ${faces?.join('') ?? 'no roll'} ${note}`.trim(),
    );
    expect([heading, shown.join(', '), warning]).toEqual([
      `Roll a d6 for each order from its ${as === 'owner' ? 'master' : as}`,
      expected,
      role === 'war'
        ? expect.stringContaining('If its handler falls, it attacks at random, even friends')
        : '',
    ]);
  });

  test('a war dog has the warning until someone handles it, and then his faces', () => {
    const table = new Table();
    const id = table.addDog({ role: 'war', masterId: table.addPerson() });
    expect(card(table, id).orders).toMatchObject({ rows: [], warning: expect.stringContaining('at random') });
    table.run('team.create', { dogIds: [id], handlerId: table.addPerson({ name: 'Odo', handles: ['war'] }) });
    expect(card(table, id)).toMatchObject({
      handler: 'Odo',
      orders: { heading: 'Roll a d6 for each order from its handler', rows: { length: 3 } },
    });
  });

  test('a hunting dog says how it takes to its game', () => {
    expect(card(new Table({ sample: true }), 'Biscuit').orders.game).toBe(
      'Against waterfowl it attacks with no roll, and picks the right one on 3-6.',
    );
  });
});

test.each([
  [[], { inFight: '1-5 on a d12', otherwise: '1-2 on a d12' }],
  [[{ skillId: 'resist-instinct', detail: '' }], { inFight: '1-7 on a d12', otherwise: '1-7 on a d12' }],
])('the nerve of a dog with Loyalty 7 and skills %j', (skills, nerve) => {
  const table = new Table();
  expect(card(table, table.addDog({ skills, traits: { loyalty: 7 } })).nerve).toEqual(nerve);
});

describe('changed since it was printed', () => {
  function printed() {
    const table = new Table({ sample: true });
    const { id } = table.dog('Brutus');
    table.run('cards.markPrinted', {
      prints: [
        [id, fingerprint(card(table, id))],
        [9999, 1],
      ],
    });
    return { table, id, stale: () => needsPrinting(table.campaign, table.dog(id)) };
  }

  test.each([
    ['a new description', true, (id) => ['dog.edit', { ids: [id], description: 'Grey.' }]],
    ['a public memory', true, (id) => ['memory.add', { ids: [id], text: 'Fire.', public: true }]],
    [
      'its master’s new name',
      true,
      (_, table) => ['person.edit', { id: table.person('Hild').id, name: 'Hilda' }],
    ],
    ['a wound', false, (id) => ['dog.setHp', { ids: [id], hp: 3 }]],
    ['a private memory', false, (id) => ['memory.add', { ids: [id], text: 'Fire.' }]],
    ['mistreatment', false, (id) => ['mistreatment.add', { id, text: 'Kicked.' }]],
    [
      'new secrets',
      false,
      (id) => ['dog.editSecrets', { id, notes: 'x', deserting: true, ownAlpha: true, falsePedigree: 'y' }],
    ],
  ])('after %s: %s', (_, expected, change) => {
    const { table, id, stale } = printed();
    table.run(...change(id, table));
    expect(stale()).toBe(expected);
    table.undo();
    expect(stale()).toBe(false);
  });

  test('a lesson’s secrets leave no trace on the card', () => {
    const { table, id, stale } = printed();
    table.dog(id).lessons[0].secret = { baseDays: 999, done: '1/3', check: 20 };
    expect(stale()).toBe(false);
  });
});

test('a service record is in order of date, without secret lines or private memories', () => {
  const table = new Table();
  const id = table.addDog();
  table.run('memory.add', { ids: [id], text: 'Remembered.', day: 1, public: true });
  table.run('memory.add', { ids: [id], text: 'Private.', day: 1 });
  const journal = [
    { day: 0, text: 'Joined.', audience: 'players' },
    { day: 0, text: 'Secret.', audience: 'gm' },
    { day: 2, text: 'Learned.', audience: 'players' },
  ];
  const { history } = serviceRecord(table.campaign, table.dog(id), card(table, id), journal);
  expect(history.map(({ text }) => text)).toEqual(['Joined.', 'Remembered.', 'Learned.']);
});

describe('layouts', () => {
  test.each([
    ['card', ['one']],
    ['letter', layoutIds],
    ['a4', layoutIds],
  ])('those that fit %s', (paper, fitting) => {
    expect(layoutIds.filter((layout) => pageFor(paper, layout))).toEqual(fitting);
  });

  test('a remembered layout that does not fit is not used', () => {
    expect(layoutInUse(printSettingsSchema.parse({ paper: 'card', layout: 'four' }))).toBe('one');
  });

  test('cut marks stop at the last row of a part-filled sheet', () => {
    const [front, back] = impose([{ front: 'f', back: 'b' }], printSettingsSchema.parse({}));
    expect(front.marks).toEqual({ across: [90, 306], down: [36, 396, 756] });
    expect(back).toEqual({ faces: [{ face: 'b', x: 36, y: 306, upsideDown: true }] });
  });
});

describe('line breaking', () => {
  const letters = (text) => [...text].length;

  test('no line is too long and no letter is lost', () => {
    const text = fc.string({ unit: fc.constantFrom(...'ab é犬🐕 \n\t'), maxLength: 200 });
    fc.assert(
      fc.property(text, fc.integer({ min: 1, max: 30 }), (text, width) => {
        const lines = wrap(text, width, letters);
        expect(lines.filter((line) => letters(line) > width)).toEqual([]);
        expect(lines.join('').replace(/\s/g, '')).toBe(text.replace(/\s/g, ''));
      }),
      { seed: 1 },
    );
  });

  test('a label too wide for the margin leads the text', () => {
    const lines = linesOf([{ label: 'Midwinter', text: 'Snow.' }], {
      margin: 5,
      width: 40,
      measure: letters,
    });
    expect(lines).toMatchObject([{ label: '', text: 'Midwinter: Snow.' }]);
  });
});
