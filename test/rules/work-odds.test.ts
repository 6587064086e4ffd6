// The odds that the screen shows, against the commands played many times.
import { commands } from '@houndmaster/rules/commands/registry';
import { runCommand } from '@houndmaster/rules/play/run';
import { applyChanges } from '@houndmaster/rules/play/state';
import { chasePacks } from '@houndmaster/rules/work/chase';
import { findOdds, runDownOdds } from '@houndmaster/rules/work/hunt-odds';
import { catchOdds } from '@houndmaster/rules/work/race';
import { inTimeWith, oddsWith, trailNoses } from '@houndmaster/rules/work/trail';
import { expect, test } from 'vitest';
import { bloodhound, legs, WorkTable } from '../support/work';

const PLAYS = 3000;

/** Each play starts from the same state, but goes on along the campaign's dice. */
function expectOdds(table, cases) {
  const { campaign, sceneId } = table;
  const times = cases.map(() => 0);
  for (let play = 0; play < PLAYS; play++) {
    const { inverse, entries } = runCommand(campaign, commands['work.finish'], { sceneId }, {});
    for (const [index, [, happened]] of cases.entries())
      times[index] += Number(happened(table.work, entries));
    const { dice } = campaign.counters;
    applyChanges(campaign, inverse);
    campaign.counters = { ...campaign.counters, dice };
  }
  for (const [index, [odds]] of cases.entries()) {
    const chance = odds.valueOf();
    expect(Math.min(chance, 1 - chance)).toBeGreaterThan(0.05);
    expect(Math.abs(times[index] / PLAYS - chance)).toBeLessThan(
      3.5 * Math.sqrt((chance * (1 - chance)) / PLAYS),
    );
  }
}

test('a trail is followed, and in time, as often as its odds say', () => {
  const table = new WorkTable('trail', [bloodhound()], {
    ageHours: 14,
    legs: legs('plain', 'water', 'town'),
    safeAfter: 4,
  });
  const [nose] = trailNoses(table.field);
  expectOdds(table, [
    [oddsWith(table.field, nose), ({ outcome }) => outcome !== 'lost'],
    [inTimeWith(table.field, nose), ({ outcome }) => outcome === 'found'],
  ]);
});

test('a chase in which both sides push and meet a hazard ends as its odds say', () => {
  const table = new WorkTable('chase', [{ role: 'hunting', traits: { strength: 8 } }], {
    foesMove: 12,
    startGap: 90,
  });
  for (const side of ['party', 'foes']) table.act('work.setTactics', { side, push: true, hazard: true });
  const odds = catchOdds(table.work.run, chasePacks(table.field), table.campaign.ruleset);
  expectOdds(table, [[odds, ({ outcome }) => outcome === 'caught']]);
});

test('a boar is found and run down as its odds say', () => {
  const table = new WorkTable('hunt', [bloodhound(4), { role: 'hunting', traits: { strength: 9 } }]);
  const { hunt } = table.campaign.ruleset;
  table.run('rules.edit', { hunt: { ...hunt, checksPerDay: 1 } });
  table.set({ game: hunt.quarries.at(-1) });
  const finds = findOdds(table.field);
  expectOdds(table, [
    [finds, (_, lines) => lines.some(({ text }) => text.includes('the scent of'))],
    [finds.mul(runDownOdds(table.field)), ({ outcome }) => outcome === 'caught'],
  ]);
});
