import { reminders } from '@houndmaster/rules/encounter/advice';
import { Forecast } from '@houndmaster/rules/encounter/forecast';
import { marginOf, meanRounds } from '@houndmaster/rules/encounter/tally';
import { muster } from '@houndmaster/rules/encounter/muster';
import { watchOf } from '@houndmaster/rules/encounter/watch';
import { lineText } from '@houndmaster/rules/reference/line-text';
import { describe, expect, test } from 'vitest';
import { Table } from '../support/table';
import { Skirmish } from './skirmish';

const knowing = (...ids) => ids.map((skillId) => ({ skillId, detail: '', kind: 'initial', slots: 0 }));

/** A guard dog (AC 7, THAC0 19, 1d6, 8 hp) that is already on an orc. */
function duel(orc = 'Orc: AC 6; hp 5; THAC0 19; Dmg 1-8') {
  const table = new Skirmish();
  const dog = table.joinDog({ name: 'Rex', role: 'guard', hp: 8 });
  const [foe] = table.paste(orc);
  table.play('creature.aim', { ids: [dog], targetId: foe });
  return { table, dog, foe };
}

describe('a round', () => {
  test('rolls initiative once, hits at THAC0 less AC, and keeps wounds on the dog', () => {
    const { table, dog } = duel();
    table.play('fight.next', {}, [7, 3, 12, 4]);
    expect(table.said).toEqual(['Round 1. The foes act first.', 'Orc hits Rex for 4.']);
    expect(lineText(table.entries[1])).toBe(
      'Orc hits Rex for 4. (d20: 12, on 12-20; d8: 4) [Attack roll, G]',
    );
    expect(() => table.play('fight.initiative')).toThrow('once a round');
    table.play('fight.next', {}, [12]);
    expect(table.said).toEqual(['Rex misses Orc.']);
    table.play('fight.next', {}, []);
    expect([table.scene.round, table.dog(dog).wounds, table.fighter(dog).nerve]).toEqual([2, 4, 'wounds']);
  });

  test('a 20 always hits and a 1 always misses', () => {
    const { table, foe } = duel('Wraith: AC -10; hp 9; THAC0 1');
    table.play('fight.round', {}, [1, 2, 20, 2, 1]);
    expect([table.fighter(foe).hp, table.said[2]]).toEqual([7, 'Wraith misses Rex.']);
  });

  test('on a tie the fallen still strike', () => {
    const { table, dog, foe } = duel();
    table.play('fight.round', {}, [4, 4, 20, 6, 20, 8]);
    expect([table.fighter(dog).hp, table.fighter(foe).hp]).toEqual([0, 0]);
  });

  test('in the 1st edition the higher d6 is first, and a guard dog has THAC0 18', () => {
    const { table, foe } = duel();
    table.campaign.ruleset.house.edition = '1e';
    table.play('fight.round', {}, [6, 2, 12, 5]);
    expect([table.entries[0].rolls[0].sides, table.fighter(foe).hp]).toEqual([6, 0]);
  });

  test('of a horde asks only for initiative, is told by victim, and fits a small record', () => {
    const table = new Skirmish();
    table.paste('150 spearmen: AC 7; HD 1', 'party');
    table.paste('150 orcs: AC 6; HD 1');
    table.play('fight.round', {}, [3, 3]);
    expect(table.said[1]).toMatch(/^Orc \d+, attacked by Spearman \d+/);
    expect(table.entries.flatMap(({ rolls = [] }) => rolls).filter(({ sides }) => sides === 20)).toHaveLength(
      300,
    );
    expect(Math.max(JSON.stringify(table.entries).length, JSON.stringify(table.scene).length)).toBeLessThan(
      64_000,
    );
    expect(() => table.paste('1701 rats: AC 7; HD 1')).toThrow('at most 2,000 creatures');
  });

  test.each([1, 2, 3, 4])('comes out the same whole as attack by attack (seed %i)', (seed) => {
    const [whole, stepped] = [0, 1].map(() => {
      const table = new Skirmish({ seed });
      const masterId = table.joinPerson({ handles: ['guard'], hp: 12 });
      for (const role of ['guard', 'guard', 'war']) table.joinDog({ role, masterId });
      table.paste('5 orcs: AC 6; HD 1');
      table.run('scene.edit', { id: table.sceneId, autoParty: true });
      table.play('fight.initiative');
      return table;
    });
    for (let round = 1; round <= 4; round++) {
      whole.play('fight.round');
      while (stepped.scene.round === round) stepped.play('fight.next');
      expect(stepped.scene.members).toEqual(whole.scene.members);
    }
  });
});

describe('the watch', () => {
  function camp(fields = {}) {
    const table = new Skirmish();
    const odo = table.joinPerson({ name: 'Odo' });
    const dog = table.joinDog({ name: 'Rex', role: 'guard', masterId: odo });
    table.alter('dogs', dog, fields);
    table.paste('Thief: AC 8; HD 1');
    table.mark(odo, 'asleep');
    table.run('scene.edit', { id: table.sceneId, sneaking: 'foes' });
    return { table, odo, dog };
  }

  test.each([
    [{}, [1, 9, 3], null, 'Rex goes for Thief.'],
    [{}, [1, 3, 2], 'foes', 'Rex barks.'],
    [{ role: 'none', duty: 'guard' }, [1, 9, 6], null, 'Rex goes for Thief.'],
    [{ duty: 'alarm' }, [1, 9], null, 'Rex barks.'],
    [{ duty: 'alarm', skills: knowing('silence') }, [1, 9], null, 'Rex gives a silent alarm.'],
  ])('%j wakes the camp', (fields, faces, surprised, deed) => {
    const { table, odo } = camp(fields);
    table.play('fight.surprise', {}, faces);
    expect(table.said).toContain(deed);
    expect([table.scene.surprised, table.fighter(odo).asleep]).toEqual([surprised, false]);
  });

  test('is withheld from a dog that is not acclimated, and the foes have a free round', () => {
    const { table, odo } = camp({ ownerIds: [] });
    expect(watchOf(table.fight).text).toBe(
      'No bonus from dogs: Rex is not acclimated to this place or to anyone here.',
    );
    table.play('fight.surprise', {}, [3, 4]);
    expect([table.scene.surprised, table.fighter(odo).asleep]).toEqual(['party', true]);
    table.play('fight.round', {}, [1]);
    expect(table.scene).toMatchObject({ round: 2, surprised: null });
  });
});

describe('skills and nerve', () => {
  test('Protect needs no order, and Rescue drags the fallen clear', () => {
    const table = new Skirmish();
    const odo = table.joinPerson({ name: 'Odo' });
    const dog = table.joinDog({ name: 'Scrap' });
    table.alter('dogs', dog, { duty: 'protect', wardId: odo, skills: knowing('rescue') });
    const [orc] = table.paste('Orc: AC 6; HD 1; Dmg 1-8');
    table.play('creature.aim', { ids: [orc], targetId: odo });
    table.play('fight.attack', { id: orc }, [20, 8]);
    expect(table.fighter(dog).target.id).toBe(orc);
    table.play('fight.rescue', { dogId: dog, id: odo }, [5]);
    expect(table.fighter(odo)).toMatchObject({ hp: 0, distant: true });
  });

  test('Hold pins in place of damage until a Strength check fails', () => {
    const { table, dog, foe } = duel();
    table.alter('dogs', dog, { skills: knowing('hold') });
    table.mark(dog, 'pins');
    table.play('fight.round', {}, [1, 2, 20]);
    table.play('fight.round', {}, [2, 1, 5]);
    expect([table.fighter(foe).hp, table.fighter(foe).heldBy.id]).toEqual([5, dog]);
    table.play('fight.round', {}, [1, 2, 6, 1]);
    expect(table.said.slice(1, 3)).toEqual(['Orc breaks free of Rex.', 'Orc misses Rex.']);
  });

  test('nerve is prompted, not rolled, and has three outcomes', () => {
    const table = new Skirmish();
    const hild = table.joinPerson({ handles: ['guard'] });
    const ids = [1, 2, 3, 4].map(() => table.joinDog({ role: 'guard', masterId: hild }));
    table.play('creature.drop', { ids: ids.slice(0, 2) });
    expect(ids.map((id) => table.fighter(id).nerve)).toEqual([null, null, 'team', 'team']);
    table.undo();
    table.play('creature.drop', { ids: [hild] });
    expect(table.fighter(ids[0]).nerve).toBe('master');
    table.play('creature.nerve', { ids: ids.slice(0, 3), trait: 'aggressiveness' }, [5, 6, 5, 6, 6]);
    const outcomes = ids
      .map((id) => table.fighter(id))
      .map(({ nerve, balked, fled }) => nerve ?? (balked ? 'stays' : fled ? 'bolts' : 'holds'));
    expect(outcomes).toEqual(['holds', 'stays', 'bolts', 'master']);
  });
});

describe('scenes', () => {
  test('a reset and a copy restore the foes and the sleepers, but not the dogs', () => {
    const table = new Table({ sample: true });
    const [[id, { members }]] = structuredClone(table.campaign.scenes);
    const fight = (id) => muster(table.campaign, table.campaign.scenes.get(id));
    const told = reminders(table.campaign, table.campaign.scenes.get(id), fight(id));
    expect(told.map(({ dog, secret }) => `${dog.name} ${secret}`)).toEqual([
      'Gorse true',
      'Brutus false',
      'Biscuit false',
    ]);
    table.run('fight.surprise', { sceneId: id });
    table.run('creature.damage', { sceneId: id, ids: members.map(({ id }) => id), amount: 2 });
    const copy = fight(table.run('scene.duplicate', { id }).id);
    expect(copy.sides.foes.every(({ id: foe, hp, maxHp }) => hp === maxHp && !fight(id).byId.has(foe))).toBe(
      true,
    );
    expect(copy.teams.at(-1).dogs[0].dog.handler.name).toBe('Red Maud');
    table.run('scene.reset', { id });
    expect(table.campaign.scenes.get(id)).toMatchObject({ stage: 'prepared', members });
    expect(table.dog('Brutus').wounds).toBe(2);
  });

  test('a fight goes on when one of its dogs leaves the campaign', () => {
    const { table, dog } = duel();
    table.play('fight.round', {}, [1, 2, 1, 1]);
    table.run('dog.remove', { ids: [dog] });
    table.play('fight.round', {}, [1, 2]);
    expect(table.scene.members).toHaveLength(1);
  });
});

describe('the forecast', () => {
  const FIGHTS = 20_000;

  function forecast(table, options = {}) {
    const before = table.state();
    const rolling = new Forecast(table.campaign, {
      sceneId: table.sceneId,
      seed: 5,
      checks: false,
      ...options,
    });
    for (let fight = 0; fight < FIGHTS; fight++) rolling.rollOne();
    expect(table.state()).toEqual(before);
    return rolling.tally;
  }

  const expectNear = (hits, chance) =>
    expect(Math.abs(hits / FIGHTS - chance)).toBeLessThan(2 * marginOf(hits, FIGHTS));

  /** The exact course of a duel: the chances of a win and of the dog's fall, and the mean rounds. */
  function exactly(dogHp, foeHp, [dogHits, dogDie], [foeHits, foeDie], known = new Map()) {
    if (dogHp <= 0 || foeHp <= 0) return [Number(dogHp > 0), Number(dogHp <= 0), 0];
    const key = `${dogHp} ${foeHp}`;
    if (known.has(key)) return known.get(key);
    const blows = (hits, die) => [
      [0, 1 - hits],
      ...Array.from({ length: die }, (_, face) => [face + 1, hits / die]),
    ];
    const sums = [0, 0, 1];
    for (const [bite, p] of blows(dogHits, dogDie)) {
      for (const [blow, q] of blows(foeHits, foeDie)) {
        if (!bite && !blow) continue;
        const orders = [
          [0.45, bite >= foeHp ? 0 : blow, bite],
          [0.45, blow, blow >= dogHp ? 0 : bite],
          [0.1, blow, bite],
        ];
        for (const [r, taken, dealt] of orders) {
          const after = exactly(dogHp - taken, foeHp - dealt, [dogHits, dogDie], [foeHits, foeDie], known);
          after.forEach((value, index) => (sums[index] += p * q * r * value));
        }
      }
    }
    known.set(
      key,
      sums.map((sum) => sum / (1 - (1 - dogHits) * (1 - foeHits))),
    );
    return known.get(key);
  }

  test.each([
    ['Orc: AC 6; hp 5; THAC0 19; Dmg 1-8', 5, [8 / 20, 6], [9 / 20, 8]],
    ['Ogre: AC 9; hp 14; THAC0 15; Dmg 1-4', 14, [11 / 20, 6], [13 / 20, 4]],
  ])('agrees with the exact duel against %s', (line, hp, dog, foe) => {
    const { table } = duel(line);
    table.play('fight.endRound');
    const tally = forecast(table);
    const [wins, falls, rounds] = exactly(8, hp, dog, foe);
    expectNear(tally.wins, wins);
    expectNear(tally.falls[0].fights, falls);
    expect(Math.abs(meanRounds(tally).mean - rounds)).toBeLessThan(2 * meanRounds(tally).margin);
  });

  test('finds the friendly bites that come of losing the handler', () => {
    const table = new Skirmish();
    const hild = table.joinPerson({ handles: ['war'], hp: 9000 });
    table.alter('dogs', table.joinDog({ role: 'war', masterId: hild, hp: 9000 }), {
      overrides: { hp: 9000, thac0: -20 },
    });
    table.paste('Porter: AC 10; hp 9000; THAC0 20', 'party');
    table.paste('3 statues: AC 10; hp 9000; THAC0 20');
    const briefly = (options) => {
      const rolling = new Forecast(table.campaign, {
        sceneId: table.sceneId,
        seed: 5,
        checks: false,
        ...options,
      });
      for (let fight = 0; fight < 2000; fight++) rolling.rollOne();
      return rolling.tally;
    };
    expect(briefly({})).toMatchObject({ friendlyFights: 0, wins: 0, losses: 0 });
    // Nobody drops, so the loose dog stays on its first pick: the porter, one time in four.
    expect(briefly({ withoutId: hild }).friendlyFights / 2000).toBeCloseTo(1 / 4, 1);
  });
});
