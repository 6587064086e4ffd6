import { formatDice, parseDice } from '@houndmaster/rules/dice/notation';
import { readStatLines } from '@houndmaster/rules/foes/read-stat-lines';
import { dogsAsMarkdown } from '@houndmaster/rules/exchange/markdown';
import { dogStatLine } from '@houndmaster/rules/exchange/write-stat-line';
import { statsOf } from '@houndmaster/rules/kennel/stats';
import { roleIds } from '@houndmaster/rules/model/vocabulary';
import { expect, test } from 'vitest';
import { Table } from '../support/table';
import { household } from './household';

test.each([
  [{ role: 'war', hp: 11 }, 'Rex: AC 6; MV 12; HD 2+2; hp 11; THAC0 19; #AT 1; Dmg 2-8; SZ M; ML 10; AL N'],
  [
    { role: 'guard', hp: 1, traits: { aggressiveness: 1, strength: 1 } },
    'Rex: AC 8; MV 15; HD 1+1; hp 1; THAC0 20; #AT 1; Dmg 1d6-2; SZ M; ML 8; AL N',
  ],
])('a stat line: %j', (spec, line) => {
  const table = new Table();
  const dog = table.dog(table.addDog({ name: 'Rex', ...spec }));
  expect(dogStatLine(dog, table.campaign.ruleset)).toBe(line);
  expect(dogStatLine(dog, table.campaign.ruleset, 'THACO')).toBe(line.replace('THAC0', 'THACO'));
});

test.each(['THAC0', 'THACO'])('an encounter reads every dog’s %s line back as that one dog', (word) => {
  const table = new Table();
  const { ruleset } = table.campaign;
  const names = [
    'Rex',
    'Two Socks',
    'Rex (2)',
    '101 Spot',
    'Hound 12',
    '<b>"Rex"</b>',
    '=SUM(A1)',
    'Rex: the Bold',
    'Al',
    'two socks',
    'Rex (F2)',
    'C4',
    'Damage',
    'AC 5',
    'Big D. Rex',
    '7',
    'Шарик',
  ];
  for (const role of roleIds) {
    const dogs = names.map((name, index) =>
      table.dog(
        table.addDog({
          name,
          role,
          traits: { aggressiveness: (index % 10) + 1, strength: 10 - (index % 10) },
        }),
      ),
    );
    expect(readStatLines(dogs.map((dog) => dogStatLine(dog, ruleset, word)).join('\n'))).toMatchObject(
      dogs.map((dog) => {
        const { ac, thac0, maxHp, damage, move, morale } = statsOf(dog, ruleset);
        return {
          name: dog.name,
          count: 1,
          ac,
          thac0,
          hp: [maxHp],
          attacks: [{ damage: formatDice(parseDice(damage)) }],
          move,
          morale: { score: morale, dice: '2d10' },
          assumed: [],
        };
      }),
    );
  }
});

test('an AC above 10 reads back as descending', () => {
  const table = new Table();
  const dog = table.dog(table.addDog({ name: 'Rex', role: 'war' }));
  const ruleset = structuredClone(table.campaign.ruleset);
  ruleset.roles.war.ac = 12;
  expect(readStatLines(dogStatLine(dog, ruleset))).toMatchObject([
    { ac: 12, morale: { dice: '2d10' }, assumed: [] },
  ]);
});

test('Markdown has what the card has, no secret, and no markup from a name', () => {
  const table = household({ secrets: true });
  const { id } = table.dog('Rex');
  const fields = { name: '<b>"Rex"</b> =SUM(A1) *[x](y)*', description: '1. Big\n# black' };
  table.run('dog.edit', { ids: [id], ...fields });
  expect(dogsAsMarkdown(table.campaign, [table.dog(id)])).toMatchInlineSnapshot(`
    "## \\<b\\>"Rex"\\</b\\> =SUM(A1) \\*\\[x\\](y)\\*

    *War dog, a mongrel*

    | AC | HD | hp | THAC0 | Move | Bite | Int | Loy | Agg | Str |
    | :-: | :-: | :-: | :-: | :-: | :-: | :-: | :-: | :-: | :-: |
    | 6 | 2+2 | 9 | 19 | 12 | 2d4 | 5 | 5 | 5 | 5 |

    1\\. Big \\# black

    - **Master:** Hild
    - **In training:** Heel
    - **Roll a d6 for each order from its handler:** attacks when told: always; turns to a new foe: 2-6; stops when called: always
    - **Beware:** If its handler falls, it attacks at random, even friends. A handler who is in melee cannot turn it or stop it.
    - **Temperament:** Even-tempered and steady.
    - **Pack:** Hild
    - **Friends:** Odo

    ### Memories

    - **Day -2:** Swam the ford
    "
  `);
});
