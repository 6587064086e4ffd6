import { readFoes } from '@houndmaster/rules/foes/read-foes';
import { Forecast } from '@houndmaster/rules/encounter/forecast';
import { forPlayers } from '@houndmaster/rules/players/campaign';
import { labelForPlayers, linesForPlayers } from '@houndmaster/rules/players/journal';
import { playerView } from '@houndmaster/rules/players/window';
import { describe, expect, test } from 'vitest';
import { Skirmish } from '../rules/skirmish';

/** A fight that keeps its journal, with Sentry and Hild against a bandit. */
class Watched extends Skirmish {
  journal = [];
  hild = this.joinPerson({ hp: 500 });
  sentry = this.joinDog({ name: 'Sentry', role: 'guard', masterId: this.hild, hp: 500 });
  bandit = this.paste('Bandit: AC 3; hp 977; THAC0 11')[0];

  attempt(command, input, options) {
    const run = super.attempt(command, input, options);
    if (run.entries.length) this.journal?.push(run.entries);
    return run;
  }

  get window() {
    return playerView(forPlayers(this.campaign), this.journal.flat().reverse());
  }

  /** The player window and the data of hidden mode, as one text. */
  get told() {
    const known = forPlayers(this.campaign);
    return JSON.stringify([
      this.window,
      [...known.scenes.values()],
      linesForPlayers(known, this.journal.flat()),
    ]);
  }

  lurker(text = 'Lurker: AC 5; hp 30; THAC0 15') {
    return this.play('scene.addBands', { bands: readFoes(text), side: 'foes', hidden: true }).ids;
  }

  /** Starts a fight in another scene. */
  fightElsewhere() {
    const sceneId = this.run('scene.create', {}).id;
    this.run('scene.addBands', { sceneId, side: 'foes', bands: readFoes('Rat: AC 7; HD 1') });
    this.run('fight.initiative', { sceneId });
    return sceneId;
  }
}

describe('a hidden creature', () => {
  test('cannot have dogs set on it', () => {
    const table = new Watched();
    const [targetId] = table.lurker();
    expect(() => table.play('order.attack', { dogId: table.sentry, targetId })).toThrow('Lurker is hidden.');
  });

  test('is not told of by a plural beside the one of its band that is seen', () => {
    const table = new Watched();
    const [first] = table.lurker('12 Kobolds: AC 7; HD 1');
    table.play('fight.initiative');
    table.play('creature.setState', { ids: [first], state: 'hidden', on: false });
    expect(table.window.fight.foes.map(({ name }) => name)).toEqual(['Bandit', 'Kobold 1']);
  });

  test('is added, aimed and moved unseen', () => {
    const table = new Watched();
    table.play('fight.round');
    const before = table.told;
    const ids = table.lurker();
    const done = [
      table.play('creature.setState', { ids, state: 'distant', on: true }),
      table.play('creature.setState', { ids, state: 'distant', on: false }),
      table.play('creature.damage', { ids, amount: 3 }),
      table.play('scene.changeSide', { ids, side: 'bystanders' }),
      table.play('creature.aim', { ids, targetId: table.hild }),
    ];
    expect(table.told).toBe(before);
    expect(new Set(done.map(labelForPlayers))).toEqual(new Set(['a change']));
  });

  test('waits until it has a target, and is revealed by its first attack', () => {
    const table = new Watched();
    const ids = table.lurker();
    table.play('scene.edit', { id: table.sceneId, autoParty: true });
    for (let round = 0; round < 5; round++) table.play('fight.round');
    expect(table.told).not.toContain('Lurker');
    expect(table.fighter(ids[0]).hp).toBe(30);
    table.play('creature.aim', { ids, targetId: table.hild });
    table.play('fight.round');
    const at = table.said.indexOf('Lurker comes out of hiding.');
    expect(table.said[at + 1]).toMatch(/^Lurker (hits|misses) Hild/);
    expect(table.window.fight.foes.map(({ name }) => name)).toEqual(['Bandit', 'Lurker']);
  });

  test('is revealed by an attack on it, and not by the aim', () => {
    const table = new Watched();
    const [targetId] = table.lurker();
    table.play('creature.aim', { ids: [table.hild], targetId });
    expect(table.told).not.toContain('Lurker');
    table.play('fight.attack', { id: table.hild });
    expect(table.said[0]).toBe('Lurker comes out of hiding.');
  });

  test('is left out of what is said of its fellows', () => {
    const table = new Watched();
    table.play('fight.initiative');
    table.play('creature.damage', { ids: [table.bandit, ...table.lurker()], amount: 2 });
    expect(table.entries.map(({ text, audience }) => [text, audience])).toEqual([
      ['Bandit takes 2 damage.', 'players'],
      ['Lurker takes 2 damage.', 'gm'],
    ]);
  });

  test('leaves no gap in the numbers that the players see', () => {
    const table = new Watched();
    const orcs = (count) => `${count} orcs: AC 6; HD 1`;
    const seen = () =>
      table.fight.fighters
        .filter(({ hidden, group }) => !hidden && group === 'Orcs')
        .map(({ name }) => name)
        .sort();
    const [first] = table.paste(orcs(3));
    table.mark(first, 'hidden');
    table.play('fight.initiative');
    expect(seen()).toEqual(['Orc 1', 'Orc 2']);
    const last = table.lurker(orcs(3)).at(-1);
    table.paste(orcs(1));
    table.play('fight.attack', { id: last });
    expect(table.said[0]).toBe('Orc 4 comes out of hiding.');
    expect(seen()).toEqual(['Orc 1', 'Orc 2', 'Orc 3', 'Orc 4']);
    expect(new Set(table.fight.fighters.map(({ name }) => name)).size).toBe(table.fight.fighters.length);
  });

  test('that is a war dog does not go loose, and is hidden again after a reset', () => {
    const table = new Watched();
    table.play('fight.initiative');
    const ids = table.lurker('2 war dogs: AC 6; HD 2');
    table.play('fight.round');
    expect(table.told).not.toContain('War dog');
    table.play('creature.setState', { ids, state: 'hidden', on: false });
    expect(table.window.lines[0].text).toBe('War dog 1 and War dog 2 come out of hiding.');
    table.run('scene.reset', { id: table.sceneId });
    expect(ids.map((id) => table.fighter(id).hidden)).toEqual([true, true]);
  });

  test('fights in the forecast once its side has nobody else', () => {
    const table = new Watched();
    table.play('creature.drop', { ids: [table.bandit] });
    table.lurker();
    const forecast = new Forecast(table.campaign, { sceneId: table.sceneId, seed: 1, nerve: null });
    forecast.rollOne();
    expect(forecast.tally.wins).toBe(1);
  });
});

test('a foe that is out of reach is on the players’ list, as it is in their log', () => {
  const table = new Watched();
  table.play('fight.initiative');
  table.mark(table.bandit, 'distant');
  expect(table.window.fight.foes).toEqual([{ name: 'Bandit', count: 1, remarks: ['out of reach'] }]);
  expect(table.window.lines[0].text).toBe('Bandit is out of reach.');
});

test('players see a foe’s name, blows and dice, and none of its figures', () => {
  const table = new Watched();
  const mayor = table.joinPerson({ name: 'The mayor', kind: 'npc', hp: 977 }, 'foes');
  table.play('creature.aim', { ids: [mayor], targetId: table.sentry });
  table.play('fight.round');
  expect(table.told).toMatch(/The mayor (hits|misses)/);
  expect(table.told).not.toMatch(/977|"ac":3|"thac0":11|"good"/);
  expect(forPlayers(table.campaign).people.has(mayor)).toBe(false);
});

test('the good faces of the party’s own orders stay in sight', () => {
  const table = new Watched();
  table.play('order.attack', { dogId: table.sentry, targetId: table.bandit }, [1]);
  const [line] = linesForPlayers(forPlayers(table.campaign), table.entries);
  expect(line.rolls[0].good).toEqual([1, 2, 3, 4]);
});

describe('a round that was only a trial', () => {
  test.each(['scene.reset', 'scene.remove'])('is secret again after %s', (name) => {
    const table = new Watched();
    table.play('fight.round');
    table.run(name, { id: table.sceneId });
    table.fightElsewhere();
    expect(table.told).not.toContain('Bandit');
  });

  test('stays secret when the scene is played in earnest', () => {
    const table = new Watched();
    table.play('fight.round');
    table.run('scene.reset', { id: table.sceneId });
    table.play('fight.initiative');
    expect(
      table.window.lines.map(({ text }) => text).filter((text) => /Round|Bandit/.test(text)),
    ).toHaveLength(1);
  });
});

test.each(['scene.end', 'scene.reset', 'scene.remove'])(
  'a fight that was left does not come back after %s of the next',
  (name) => {
    const table = new Watched();
    table.play('fight.round');
    table.run(name, { id: table.fightElsewhere() });
    expect(table.window.fight).toBeNull();
    expect(JSON.stringify(table.window)).not.toContain('Bandit');
    table.play('fight.initiative');
    expect(table.window.fight.round).toBe(2);
  },
);

test('a foe’s blows do not tell that it has a dog’s role', () => {
  const table = new Watched();
  const [scene] = table.campaign.scenes.values();
  scene.bands[0].role = 'war';
  for (let round = 0; round < 10; round++) table.play('fight.round', {});
  expect(table.told).toContain('Bandit hits');
  expect(table.told).not.toMatch(/Bandit:? bite/);
});

test('once the fight is over, the players are not told what is done to an outsider', () => {
  const table = new Watched();
  const mayor = table.joinPerson({ name: 'The mayor', kind: 'npc', party: false }, 'foes');
  table.play('fight.initiative');
  table.run('scene.end', { id: table.scene.id });
  expect(table.told).toContain('The fight is over');
  const told = table.told;
  const result = table.play('creature.damage', { ids: [mayor], amount: 2 });
  expect(labelForPlayers(result)).not.toContain('mayor');
  expect(table.told).toBe(told);
});
