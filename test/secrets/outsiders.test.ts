import { commands } from '@houndmaster/rules/commands/registry';
import { toData } from '@houndmaster/rules/play/state';
import { forPlayers } from '@houndmaster/rules/players/campaign';
import { labelForPlayers, waitingForPlayers } from '@houndmaster/rules/players/journal';
import { playerCopy } from '@houndmaster/rules/players/player-copy';
import { playerView } from '@houndmaster/rules/players/window';
import { decisions } from '@houndmaster/rules/time/decisions';
import { describe, expect, test } from 'vitest';
import { printoutOf } from '../../src-main/print/printouts';
import { TrainingTable } from '../support/training';

/** A table that keeps its journal, and says what the players get of it. */
class Watched extends TrainingTable {
  journal = [];

  attempt(command, input, options) {
    const run = super.attempt(command, input, options);
    if (run.entries.length) this.journal.push(run.entries);
    return run;
  }

  get known() {
    return forPlayers(this.campaign);
  }

  /** The player window, the player's file and the data of hidden mode, as one text. */
  get told() {
    const { known, journal } = this;
    const file = playerCopy({ campaign: this.state(), journal });
    return JSON.stringify([playerView(known, journal.flat().reverse()), file, toData(known)]);
  }
}

function villain() {
  const table = new Watched();
  const maud = table.addPerson({ name: 'Maud', kind: 'npc', hp: 47, handles: ['war'] });
  const fang = table.addDog({ name: 'Fang', role: 'war', masterId: maud });
  return { table, maud, fang };
}

describe('whatever belongs to someone outside the party', () => {
  test('is in no window, file or label, however it is rolled', () => {
    const { table, fang } = villain();
    expect(labelForPlayers(table.run('dog.rerollHitDice', { id: fang }))).toBe('a change');
    expect(table.told).not.toMatch(/Maud|Fang/);
  });

  test('has no card, until it is revealed', () => {
    const { table, fang } = villain();
    const rex = table.addDog({ name: 'Rex' });
    const cards = (...ids) =>
      printoutOf(table.campaign, { kind: 'cards', ids }).cards.map(({ name }) => name);
    expect(cards(fang, rex)).toEqual(['Rex']);
    expect(() => cards(fang)).toThrow('Fang is a secret');
    expect(printoutOf(table.campaign, { kind: 'gm-sheet', ids: [fang] }).dossiers).toHaveLength(1);
    table.run('dog.edit', { ids: [fang], revealed: true });
    expect(cards(fang)).toEqual(['Fang']);
  });

  test('shows once its person is revealed, but not the lines from before', () => {
    const { table, maud, fang } = villain();
    table.run('person.edit', { id: maud, revealed: true });
    expect([table.known.people.get(maud).hp, table.known.dogs.get(fang).name]).toEqual([47, 'Fang']);
    expect(table.told).not.toContain('joins the kennel');
  });

  test('a revealed dog tells its master’s name, and none of her figures', () => {
    const { table, maud, fang } = villain();
    table.run('dog.edit', { ids: [fang], revealed: true });
    expect(table.known.people.get(maud)).toMatchObject({ name: 'Maud', hp: 6 });
  });

  test.each([
    ['its master is removed', 'person.remove', ({ maud }) => ({ ids: [maud] })],
    ['its master is taken off its sheet', 'dog.setMaster', ({ fang }) => ({ ids: [fang], masterId: null })],
  ])('stays secret when %s', (_, name, input) => {
    const scene = villain();
    scene.table.run(name, input(scene));
    expect(scene.table.told).not.toContain('Fang');
  });

  test('takes its lines with it, if it was rolled first and given away after', () => {
    const { table, maud } = villain();
    const stray = table.addDog({ name: 'Stray' });
    expect(table.told).toContain('Stray joins');
    table.run('dog.setMaster', { ids: [stray], masterId: maud });
    expect(table.told).not.toContain('Stray');
  });

  test('includes masterless dogs that she handles, even once the team is disbanded', () => {
    const { table, maud } = villain();
    table.run('dog.buy', { count: 2, role: 'war', stem: 'Brute', handler: maud });
    for (const { id } of [...table.campaign.teams.values()]) table.run('team.disband', { id });
    expect(table.told).not.toMatch(/Brute|buys/);
  });
});

describe('the party’s own', () => {
  test('dogs and hired handlers are known', () => {
    const table = new Watched();
    table.run('dog.buy', { count: 4, role: 'war', handler: 'hire' });
    expect([table.known.dogs.size, table.known.teams.size]).toEqual([4, 2]);
    expect([...table.known.people.values()].map(({ hp }) => hp)).toEqual([4, 4]);
  });

  test('dog stays known when it is sold in play, or its master is removed', () => {
    const { table, maud } = villain();
    const hild = table.addPerson();
    const [sold, kept] = ['Rex', 'Tib'].map((name) => table.addDog({ name, masterId: hild }));
    table.run('bond.adopt', { ids: [sold], personId: maud });
    table.run('person.remove', { ids: [hild] });
    expect([...table.known.dogs.keys()]).toEqual([sold, kept]);
  });
});

describe('an advance with secrets hidden', () => {
  const daysPassed = (table, secretsHidden) =>
    table.run('time.advance', { spans: [{ days: 100 }], stopAtDecision: true }, { secretsHidden }).days;

  test('stops for a public note, and not for a private one', () => {
    const table = new Watched();
    table.run('note.add', { day: 5, text: 'The plot' });
    table.run('note.add', { day: 9, text: 'The fair', public: true });
    expect(daysPassed(table, false)).toBe(5);
    table.undo();
    expect(daysPassed(table, true)).toBe(9);
  });

  test('does not stop on a bond’s day, and the proposal waits for the GM', () => {
    const table = new Watched();
    table.run('bond.start', { ids: [table.addDog()], personId: table.addPerson() });
    expect(daysPassed(table, true)).toBe(100);
    expect(decisions(table.campaign)).toMatchObject([{ kind: 'pack' }]);
    expect(decisions(table.known)).toEqual([]);
  });

  test('tells that a lesson failed, and not how long a second try will take', () => {
    const table = new Watched();
    const rex = table.addDog({ name: 'Rex', traits: { intelligence: 1 }, skills: [{ skillId: 'come' }] });
    table.teach(rex, table.addPerson({ animalTraining: true }), 'attack', { baseDays: 28, check: 20 });
    table.advance(100);
    expect(table.entries.at(-1)).toMatchObject({
      text: 'Rex has not learned Attack.',
      aside: 'It took 35 days.',
    });
    expect(table.told).toContain('Rex has not learned Attack.');
    expect(table.told).not.toMatch(/35 days|"daysSoFar":35/);
  });
});

test('a memory or note that is added with secrets hidden is public, and a memory is edited by its id', () => {
  const table = new Watched();
  const id = table.addDog();
  table.run('memory.add', { ids: [id], text: 'Private' });
  table.run('memory.add', { ids: [id], text: 'Open' }, { secretsHidden: true });
  table.run('note.add', { day: 1, text: 'Fair' }, { secretsHidden: true });
  const [shown] = table.known.dogs.get(id).memories;
  table.run('memory.edit', { id, memoryId: shown.id, text: 'Edited' });
  expect(table.dog(id).memories.map(({ text }) => text)).toEqual(['Private', 'Edited']);
  expect(table.known.notes.size).toBe(1);
});

test('a die that was asked for with secrets shown is only a size once they are hidden', () => {
  const { table, fang } = villain();
  const waiting = table.attempt(commands['dog.check'], { id: fang, trait: 'loyalty' }, { tableDice: true });
  expect(waitingForPlayers(table.known, waiting, false).question).toEqual({
    sides: 12,
    why: 'a secret roll',
  });
});
