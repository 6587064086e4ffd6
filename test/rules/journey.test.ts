import { presets } from '@houndmaster/rules/dates/presets';
import { checkConsistency } from '@houndmaster/rules/exchange/check-consistency';
import { chosenDogs } from '@houndmaster/rules/exchange/chosen-dogs';
import { forPlayers } from '@houndmaster/rules/players/campaign';
import { playerCopy } from '@houndmaster/rules/players/player-copy';
import { describe, expect, test } from 'vitest';
import { TrainingTable } from '../support/training';

/** Ten days of travel that halt at a note after four. A known dog and a secret person are left behind. */
function halted(notePublic = true) {
  const table = new TrainingTable();
  const rex = table.addDog({ name: 'Rex' });
  const spy = table.addPerson({ name: 'Spy', kind: 'npc', party: false });
  table.run('note.add', { day: 4, text: 'A ford', public: notePublic });
  const spans = [{ pace: 'travel', days: 10, behindIds: [rex, spy] }];
  table.run('time.advance', { spans, stopAtDecision: true });
  return { table, rex, spy, journey: () => table.campaign.info.journey };
}

describe('a halted journey', () => {
  test('is stored, goes on, and comes back with undo', () => {
    const { table, rex, spy, journey } = halted();
    const waiting = { behindIds: [rex, spy], left: [{ pace: 'travel', days: 6, behindIds: [rex, spy] }] };
    expect(journey()).toMatchObject(waiting);
    expect(table.run('time.advance', {}).days).toBe(6);
    expect(() => table.run('time.advance', {})).toThrow('No journey is waiting');
    table.undo();
    expect(journey()).toMatchObject(waiting);
  });

  test('goes on without a dog that has been removed', () => {
    const { table, rex, spy, journey } = halted();
    table.run('dog.remove', { ids: [rex] });
    checkConsistency({ campaign: table.state() });
    table.run('time.advance', {});
    expect(journey().behindIds).toEqual([spy]);
  });

  test('shows the players no secret person and no secret halt, and is in no excerpt', () => {
    const { table, rex } = halted();
    const seen = ({ campaign }) => forPlayers(campaign).info.journey;
    expect(seen(table)).toMatchObject({ behindIds: [rex], left: [{ behindIds: [rex] }] });
    expect(seen(halted(false).table)).toMatchObject({ left: [], haltIsSecret: false });
    const file = { campaign: table.state(), journal: [] };
    for (const { campaign } of [playerCopy(file), chosenDogs(file, [rex])])
      expect(campaign.info).not.toHaveProperty('journey');
  });

  test('leaves a secret person behind while secrets are hidden', () => {
    const { table, spy, journey } = halted();
    table.run('time.advance', { spans: [{ days: 1 }] }, { secretsHidden: true });
    expect(journey().behindIds).toEqual([spy]);
  });
});

test('a calendar of one’s own is kept when another is used, but not a preset or an older version', () => {
  const table = new TrainingTable();
  const use = (calendar, replaces?) => {
    table.run('calendar.set', { calendar, today: { year: 3, month: 0, day: 1 }, replaces });
    return table.campaign.calendar.kept?.map(({ name }) => name) ?? [];
  };
  expect(use({ ...presets.mystara, name: 'Ours' })).toEqual([]);
  expect(use({ ...presets.mystara, name: 'Our own' }, 0)).toEqual([]);
  expect(use(presets.harptos)).toEqual(['Our own']);
  expect(use(presets.greyhawk)).toEqual(['Our own']);
  expect(use({ ...table.campaign.calendar.kept[0], yearSuffix: 'OO' }, 1)).toEqual([]);
});
