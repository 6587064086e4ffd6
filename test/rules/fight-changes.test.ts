// What becomes of a fight when the things that it depends on are changed, ended or hidden.
import { readFoes } from '@houndmaster/rules/foes/read-foes';
import { fateOf } from '@houndmaster/rules/encounter/aftermath';
import { statsOf } from '@houndmaster/rules/kennel/stats';
import { beforeEach, expect, test } from 'vitest';
import { Skirmish } from './skirmish';

let table;
beforeEach(() => (table = new Skirmish()));

const editEffects = (change) =>
  table.run('rules.edit', { effects: change(structuredClone(table.campaign.ruleset.effects)) });
const rename = (from, name) =>
  editEffects((effects) => effects.map((preset) => (preset.name === from ? { ...preset, name } : preset)));
const remove = (gone) => editEffects((effects) => effects.filter(({ name }) => name !== gone));
const openDeathsDoor = () =>
  table.run('rules.edit', { house: { ...table.campaign.ruleset.house, deathsDoor: true } });
const end = () => table.run('scene.end', { id: table.sceneId });

test('a scene is never named after a foe that is hidden, before or after it begins', () => {
  const [, lareth, ogre] = table.paste('Ghast: AC 4; HD 4\nLareth: AC 1; C5\nOgre: AC 5; HD 4');
  table.mark(lareth, 'hidden');
  table.play('fight.initiative');
  expect(table.scene.name).toBe('Ghast and Ogre');
  table.mark(ogre, 'hidden');
  expect(table.scene.name).toBe('Ghast');
});

test('a renamed effect is still the one that attacks and immunities mean', () => {
  rename('Magic sleep', 'Slumber');
  rename('Slumber', 'Sleep spell');
  rename('Paralysed', 'Frozen');
  const [skeleton] = table.stock('Skeleton');
  table.cast('Sleep spell', [skeleton], [4, 4]);
  expect(table.fighter(skeleton).effects).toEqual([]);
  table.play('save.call', { ids: [skeleton], save: 'death', effect: 'Paralysed' }, [1, 2]);
  expect(table.said).toContain('Skeleton is under frozen for 4 rounds.');
});

test('a standard effect that is off the list works as before', () => {
  remove('Paralysed');
  const [orc] = table.stock('Orc');
  table.play('save.call', { ids: [orc], save: 'death', effect: 'Paralysed' }, [1, 2]);
  expect(table.fighter(orc).effects).toMatchObject([{ name: 'Paralysed', helpless: true, until: 4 }]);
  table.play('save.call', { ids: [orc], save: 'death', effect: 'Paralysed' }, []);
  expect(table.said).toEqual(['Orc is paralysed already.']);
});

test('the GM’s own effect cannot be removed while a save waits on it', () => {
  editEffects((effects) => [...effects, { name: 'Curse', unseen: true, lasts: '3', unit: 'rounds' }]);
  const wren = table.joinPerson({ name: 'Wren' });
  table.play('save.call', { ids: [wren], save: 'spell', effect: 'Curse' });
  expect(() => remove('Curse')).toThrow('still brings Curse');
  table.play('save.answer', { id: wren, outcome: 'failed' });
  remove('Curse');
  expect(table.fighter(wren).effects).toMatchObject([{ name: 'Curse', unseen: true }]);
});

test('the count at the end of a round does not tell of a secret charm', () => {
  const [rex] = [table.joinDog({ name: 'Rex' }), table.stock('Orc')];
  table.play('fight.initiative');
  const preset = { name: 'Thrall', unseen: true, changesSide: true, lasts: null, unit: 'rounds' };
  table.play('effect.add', { ids: [rex], preset });
  table.play('fight.endRound');
  expect(table.said.at(-1)).toContain('1 of the party and 1 of the foes');
});

test('an ended fight is not played on, and remembers who lay helpless and who fell', () => {
  const [rex, [orc]] = [table.joinDog({ name: 'Rex' }), table.stock('Orc')];
  table.play('fight.initiative');
  table.cast('Held', [orc]);
  table.play('creature.drop', { ids: [rex] });
  table.play('creature.heal', { ids: [rex], amount: 2 });
  end();
  expect([table.scene.result.xp, table.fighter(orc).sway.helpless, fateOf(table.fighter(rex))]).toEqual([
    15,
    true,
    'fell',
  ]);
  expect(() => table.play('fight.round')).toThrow('The fight is over');
  expect(() => table.stock('Orc')).toThrow('The fight is over');
});

test('one who is dying is burned with the rest, holds up the calendar, and is bound when the fight ends', () => {
  openDeathsDoor();
  const rex = table.joinDog({ name: 'Rex', hp: 6 });
  table.play('fight.initiative');
  table.play('creature.damage', { ids: [rex], amount: 8 });
  table.play('save.call', { ids: [rex], save: 'spell', damage: '3' }, [1]);
  expect(statsOf(table.campaign.dogs.get(rex), table.campaign.ruleset).hp).toBe(-5);
  expect(() => table.run('time.advance', { spans: [{ days: 1, pace: 'rest' }] })).toThrow(
    'Rex is still bleeding',
  );
  end();
  expect(table.said).toContain('Rex is bound.');
});

test('a number after a comma counts, and a touch that only paralyses does no damage', () => {
  const [guards, crawler] = readFoes(
    'Guards, 8 (F1): AC 5; MV 9; hp 7 each\nA crawler (AC 3/7; HD 3+1; hp 15; #AT 8; D paralysis) hangs above.\nOrc: AC 6; HD 1',
  );
  expect(guards).toMatchObject({ name: 'Guards', count: 8, class: 'fighter' });
  expect(crawler.attacks).toMatchObject(Array(8).fill({ damage: null, special: { name: 'paralysis' } }));
  expect(crawler.notes).toContain('hangs above');
});
