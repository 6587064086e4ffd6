// A round of a chase, and its exact odds. Both come from `runRound`, so they cannot disagree.
import Fraction from 'fraction.js';
import { addChance, certain, type Spread } from '../dice/odds';
import { checkOdds, type Check } from '../kennel/checks';
import type { Ruleset } from '../model/ruleset';
import { armyIds, otherArmy, type Army } from '../model/scene-vocabulary';
import type { Run, Runner } from '../model/work';
import { freshRunner } from '../model/work-secrecy';

/** What one side brings to a chase. */
export interface Racer {
  move: number;
  sprints: boolean;
  /** Of its weakest dog. */
  strength: number;
  /** Its lead dog's check at a hazard. */
  wits: Check;
}

export interface Race extends Record<Army, Racer> {
  fleeing: Army;
}

export type Trial = 'push' | 'hazard';
type Passes = (side: Army, trial: Trial, check: Check) => boolean;

/** How a side fared in a round. */
export interface Stride {
  yards: number;
  how: 'runs' | 'pushes' | 'flags' | 'stopped';
}

export const freshRun = (gap: number): Run => ({ gaps: [gap], party: freshRunner(), foes: freshRunner() });

export const gapOf = ({ gaps }: Run): number => gaps.at(-1) as number;

export function moveIn(round: number, { move, sprints }: Racer, { chase }: Ruleset): number {
  const tired = sprints ? Math.max(0, round - chase.sprintRounds) * chase.sprintDrop : 0;
  return Math.max(Math.min(move, chase.sprintLeast), move - tired);
}

export const pushCheck = ({ strength }: Racer, { pushed }: Runner, { chase }: Ruleset): Check => ({
  score: strength,
  modifier: pushed * chase.pushHarder,
});

/** Plays a round on `run`. */
export function runRound(run: Run, race: Race, ruleset: Ruleset, passes: Passes): Record<Army, Stride> {
  const { chase } = ruleset;
  const [party, foes] = armyIds.map((side): Stride => {
    const [racer, runner] = [race[side], run[side]];
    const pace = moveIn(run.gaps.length, racer, ruleset) * chase.yardsPerMove;
    const isStopped = runner.hazard && !passes(side, 'hazard', racer.wits);
    runner.hazard = false;
    if (isStopped) return { yards: 0, how: 'stopped' };
    if (!runner.push || runner.blown) return { yards: pace, how: 'runs' };
    runner.blown = !passes(side, 'push', pushCheck(racer, runner, ruleset));
    runner.pushed = runner.blown ? 0 : runner.pushed + 1;
    const yards = new Fraction(runner.blown ? chase.blown : chase.push).mul(pace).floor().valueOf();
    return { yards, how: runner.blown ? 'flags' : 'pushes' };
  }) as [Stride, Stride];
  const strides = { party, foes };
  run.gaps.push(
    Math.max(0, gapOf(run) + strides[race.fleeing].yards - strides[otherArmy(race.fleeing)].yards),
  );
  return strides;
}

export function endOf(run: Run, { chase }: Ruleset): 'caught' | 'escaped' | undefined {
  if (!gapOf(run)) return 'caught';
  return gapOf(run) >= chase.escapeGap || run.gaps.length > chase.rounds ? 'escaped' : undefined;
}

/** Every way that a round can go from a run, which is given and returned as JSON. */
function nextRuns(json: string, race: Race, ruleset: Ruleset): Spread<string> {
  const runs: Spread<string> = new Map();
  const scripts: boolean[][] = [[]];
  for (const script of scripts) {
    const run = JSON.parse(json) as Run;
    const given: boolean[] = [];
    let chance = new Fraction(1);
    runRound(run, race, ruleset, (_side, _trial, check) => {
      // A check that the script does not reach passes now, and fails in a later script.
      if (given.length >= script.length) scripts.push([...given, false]);
      const passed = script[given.length] ?? true;
      given.push(passed);
      chance = chance.mul(passed ? checkOdds(check) : checkOdds(check).neg().add(1));
      return passed;
    });
    // Only the round and the present gap bear on what follows.
    addChance(runs, JSON.stringify({ ...run, gaps: run.gaps.fill(gapOf(run)) }), chance);
  }
  return runs;
}

/** The exact chance of a catch, if each side that is pushing goes on for as long as it can. */
export function catchOdds(from: Run, race: Race, ruleset: Ruleset): Fraction {
  let caught = new Fraction(0);
  let going = certain(JSON.stringify(from));
  while (going.size) {
    const next: Spread<string> = new Map();
    for (const [json, chance] of going) {
      for (const [after, share] of nextRuns(json, race, ruleset)) {
        const end = endOf(JSON.parse(after) as Run, ruleset);
        if (end === 'caught') caught = caught.add(chance.mul(share));
        if (!end) addChance(next, after, chance.mul(share));
      }
    }
    going = next;
  }
  return caught;
}

export const pushing = (run: Run, push: boolean): Run => ({ ...run, party: { ...run.party, push } });

/** Whether pursuing dogs do better to push, and their chance of a catch if they take the better course. */
export function betterCourse(run: Run, race: Race, ruleset: Ruleset): { push: boolean; odds: Fraction } {
  const [steady, pushed] = [
    catchOdds(pushing(run, false), race, ruleset),
    catchOdds(pushing(run, true), race, ruleset),
  ];
  return pushed.compare(steady) > 0 ? { push: true, odds: pushed } : { push: false, odds: steady };
}
