import { commands } from '@houndmaster/rules/commands/registry';
import { Refusal } from '@houndmaster/rules/refusal';
import { Table } from '../table';
import { randomMove } from './moves';
export { addRareStates } from './rare-states';
import { Tally } from './tally';

export { inputMakers, randomMove } from './moves';
export { Random } from './random';
export { Tally };

/** Plays a move on a `Table`, past any warning. Returns `{ run }` or `{ refusal }`, and throws any other error. */
export function playMove(table, { name, input }) {
  try {
    return { run: table.attempt(commands[name], input, { force: true }) };
  } catch (error) {
    if (error instanceof Refusal) return { refusal: error.message };
    throw new Error(`${name} failed on ${JSON.stringify(input).slice(0, 500)}`, { cause: error });
  }
}

/** The sample campaign, with death's door for every other seed, since random play seldom turns it on. */
export function tableFor(seed) {
  const table = new Table({ seed, sample: true });
  table.run('rules.edit', { house: { ...table.campaign.ruleset.house, deathsDoor: seed % 2 === 1 } });
  return table;
}

/** Plays so many random moves, and returns the pages of the journal that they wrote. */
export function playAtRandom(table, random, moves, tally = new Tally()) {
  const journal = [];
  for (let played = 0; played < moves; played++) {
    const move = randomMove(table.campaign, random);
    const outcome = playMove(table, move);
    tally.note(move.name, outcome);
    if (outcome.run?.entries.length) journal.push(outcome.run.entries);
  }
  return journal;
}
