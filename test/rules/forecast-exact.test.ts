// Small fights with effects and morale, worked out exactly by code that shares nothing with the engine.
import { Forecast } from '@houndmaster/rules/encounter/forecast';
import { marginOf, sumOfTallies } from '@houndmaster/rules/encounter/tally';
import { attackOf, specialOf } from '@houndmaster/rules/model/ordinary';
import { expect, test } from 'vitest';
import { Skirmish } from './skirmish';

const FIGHTS = 30_000;
const ORDERS = [
  ['hero', 0.45],
  ['foes', 0.45],
  ['tie', 0.1],
];

const upTo = (sides) => Array.from({ length: sides }, (_, index) => index + 1);
const holds = (score) => upTo(10).flatMap((a) => upTo(10).filter((b) => a + b <= score)).length / 100;
/** Each damage with its chance. */
const blow = (hits, sides) => [[0, 1 - hits], ...upTo(sides).map((face) => [face, hits / sides])];

/** Follows the chance of every state through 50 rounds. `round` calls `next` with a state, or with an ending. */
function exactly(start, round) {
  const endings = { wins: 0, losses: 0, undecided: 0 };
  let states = new Map([[JSON.stringify(start), 1]]);
  for (let number = 1; number <= 50; number++) {
    const after = new Map();
    for (const [key, chance] of states) {
      round(JSON.parse(key), number, (state, share) => {
        if (typeof state === 'string') endings[state] += chance * share;
        else if (share)
          after.set(JSON.stringify(state), (after.get(JSON.stringify(state)) ?? 0) + chance * share);
      });
    }
    states = after;
  }
  for (const chance of states.values()) endings.undecided += chance;
  return endings;
}

function expectForecast(table, endings) {
  // In halves, as two cores share it.
  const tally = sumOfTallies(
    [11, 12].map((seed) => {
      const forecast = new Forecast(table.campaign, { sceneId: table.sceneId, seed, checks: true });
      for (let fight = 0; fight < FIGHTS / 2; fight++) forecast.rollOne();
      return forecast.tally;
    }),
  );
  expect(tally.rounds.reduce((sum, times) => sum + times)).toBe(tally.fights);
  expect(tally.fights).toBe(FIGHTS);
  for (const [ending, chance] of Object.entries(endings))
    expect(Math.abs(tally[ending] / FIGHTS - chance), ending).toBeLessThan(
      2 * marginOf(tally[ending], FIGHTS),
    );
}

test('a blessed fighter against a lone foe that paralyses and may lose heart', () => {
  const table = new Skirmish();
  table.campaign.ruleset.effects.find(({ name }) => name === 'Paralysed').lasts = '2';
  const hero = table.joinPerson({ class: 'fighter', level: 1, ac: 7, hp: 10 });
  const attacks = [attackOf('1d3', { special: specialOf('paralysis', { effect: 'Paralysed' }) })];
  table.addBand({
    name: 'Wight',
    count: 1,
    hp: [8],
    ac: 6,
    thac0: 17,
    attacks,
    morale: { score: 15, dice: '2d10' },
  });
  table.play('effect.add', {
    ids: [hero],
    preset: { name: 'Blessed', toHit: 4, lasts: '3', unit: 'rounds' },
  });
  table.play('fight.endRound');

  // The blessing has two rounds left. `held` is the rounds of paralysis to come.
  const step = (hp) => (hp <= 4 ? 2 : hp <= 6 ? 1 : 0);
  const endings = exactly({ hero: 10, foe: 8, held: 0 }, ({ hero, foe, held }, round, next) => {
    for (const [order, p] of ORDERS)
      for (const [swing, q] of blow(held ? 0 : (round <= 2 ? 11 : 7) / 20, 6))
        for (const [claw, r] of blow(held ? 1 : 11 / 20, 3))
          for (const [fails, s] of [
            [true, 13 / 20],
            [false, 7 / 20],
          ]) {
            const taken = order === 'hero' && swing >= foe ? 0 : claw;
            const seized = taken > 0 && fails && !held;
            const dealt = order === 'foes' && (taken >= hero || seized) ? 0 : swing;
            const share = p * q * r * s;
            const state = { hero: hero - taken, foe: foe - dealt, held: seized ? 2 : Math.max(0, held - 1) };
            if (state.hero <= 0 || state.foe <= 0)
              next(state.hero > 0 ? 'wins' : state.foe > 0 ? 'losses' : 'undecided', share);
            else {
              const stays = step(state.foe) > step(foe) ? holds(15 - 2 * step(state.foe)) : 1;
              next(state, share * stays);
              next('wins', share * (1 - stays));
            }
          }
  });
  expect(endings.undecided).toBeGreaterThan(0);
  expectForecast(table, endings);
});

test('a fighter who loses blood against a band that checks at a quarter and at half', () => {
  const table = new Skirmish();
  const hero = table.joinPerson({ class: 'fighter', level: 7, ac: 4, hp: 9 });
  table.addBand({
    name: 'Kobolds',
    count: 4,
    eachHp: 1,
    ac: 7,
    thac0: 20,
    attacks: [attackOf('1')],
    morale: { score: 13, dice: '2d10' },
  });
  table.play('fight.endRound');
  table.play('effect.add', {
    ids: [hero],
    preset: { name: 'Drained', eachRound: '1', lasts: '2', unit: 'rounds' },
  });

  const ways = (n, k) => (k ? (ways(n - 1, k - 1) * n) / k : 1);
  const endings = exactly({ hero: 9, foes: 4 }, ({ hero, foes }, round, next) => {
    for (const [order, p] of ORDERS)
      for (const [kills, q] of [
        [1, 14 / 20],
        [0, 6 / 20],
      ]) {
        const striking = order === 'hero' ? foes - kills : foes;
        for (let hits = 0; hits <= striking; hits++) {
          const share = p * q * ways(striking, hits) * 0.25 ** hits * 0.75 ** (striking - hits);
          const left = order === 'foes' && hits >= hero ? foes : foes - kills;
          const hp = hero - hits - (round === 2 || round === 3 ? 1 : 0);
          if (hp <= 0 || !left) next(hp > 0 ? 'wins' : left ? 'losses' : 'undecided', share);
          else {
            // With three left they still outnumber the fighter three to one.
            const stays = left === foes || left < 2 ? 1 : holds(left === 3 ? 13 - 2 + 2 : 13 - 4);
            next({ hero: hp, foes: left }, share * stays);
            next('wins', share * (1 - stays));
          }
        }
      }
  });
  expectForecast(table, endings);
});
