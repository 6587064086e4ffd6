import { commands } from '@houndmaster/rules/commands/registry';
import { checkConsistency } from '@houndmaster/rules/exchange/check-consistency';
import { chosenDogs } from '@houndmaster/rules/exchange/chosen-dogs';
import { planMerge } from '@houndmaster/rules/exchange/merge-plan';
import { playerCopy } from '@houndmaster/rules/players/player-copy';
import { beforeAll, describe, expect, test } from 'vitest';
import { excerptText, readWhole } from '../support/files';
import { addRareStates, playAtRandom, tableFor } from '../support/random-play/index';
import { inputMakers, randomMove } from '../support/random-play/moves';
import { Random } from '../support/random-play/random';
import { Tally } from '../support/random-play/tally';
import { Table } from '../support/table';
import { fileFrom } from './household';

const seeds = Array.from({ length: 12 }, (_, index) => index + 1);
const MOVES = 250;

test('every command has an input maker, and every maker a command', () => {
  expect(Object.keys(inputMakers).sort()).toEqual(Object.keys(commands).sort());
});

test('choosing moves changes nothing, and the same seed chooses the same ones', () => {
  const table = new Table({ sample: true });
  const before = table.state();
  const movesFrom = (random) => Array.from({ length: 500 }, () => randomMove(table.campaign, random));
  expect(movesFrom(new Random(1))).toEqual(movesFrom(new Random(1)));
  expect(table.state()).toEqual(before);
});

describe('campaigns played at random', () => {
  const tally = new Tally();
  const played = new Map();

  beforeAll(() => {
    for (const seed of seeds) {
      const table = seed % 2 ? tableFor(seed) : addRareStates(tableFor(seed));
      const journal = playAtRandom(table, new Random(seed), MOVES, tally);
      played.set(seed, { table, file: fileFrom(table, journal) });
    }
  }, 60_000);

  test('every command completes, and changes something or writes a line', () => {
    expect(tally.shortOf(1)).toEqual([]);
  });

  test.each(seeds)('each file of campaign %i can be imported, and merged at home or abroad', (seed) => {
    const { table, file } = played.get(seed);
    const some = chosenDogs(file, new Random(seed).someOf(table.campaign.dogs.keys(), 5));
    for (const exported of [file, some, playerCopy(file), playerCopy(some)]) {
      const read = readWhole(excerptText(exported));
      checkConsistency(read);
      expect(planMerge(table.campaign, read).clashes).toEqual([]);
      const abroad = new Table();
      abroad.campaign.info.id = abroad.campaign.counters.mint = 'abroad';
      abroad.run('campaign.merge', { file: read });
      checkConsistency(fileFrom(abroad));
      expect(abroad.campaign.dogs.size).toBe(read.campaign.dogs.length);
    }
  });
});

test('a dog whose master has a namesake is merged at home without a clash', () => {
  const table = new Table();
  table.addPerson({ name: 'Hild', charisma: 4 });
  const rex = table.addDog({ masterId: table.addPerson({ name: 'Hild', charisma: 18 }) });
  expect(planMerge(table.campaign, chosenDogs(fileFrom(table), [rex])).clashes).toEqual([]);
});
