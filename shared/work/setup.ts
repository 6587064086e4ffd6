// A new trail, chase, hunt or journey, with defaults that suit its cast.
import { isHound } from '../encounter/fight';
import { isItsGame } from '../encounter/game';
import type { Campaign } from '../model/campaign';
import type { Scene } from '../model/scene';
import type { Chase, Hunt, Setup, Sled, Work } from '../model/work';
import type { Quarry } from '../model/work-tables';
import type { WorkKind } from '../model/work-vocabulary';
import { capitalised } from '../words';
import { chasePacks } from './chase';
import { fieldOf, moveOf, type Field, type Worker } from './field';
import { betterCourse, freshRun } from './race';
import { isHauler } from './sled-figures';
import { sledPlan } from './sled';

const USUAL_GAP = 80;

/** The same work as it was before its first step. */
function unplayed(work: Work): Work {
  const fresh = { outcome: null, fight: null };
  switch (work.kind) {
    case 'trail':
      return { ...work, ...fresh, at: 0, fails: 0, ledById: null, hours: 0 };
    case 'chase':
      return { ...work, ...fresh, run: freshRun(work.startGap) };
    case 'hunt':
      return {
        ...work,
        ...fresh,
        step: 'find',
        checks: 0,
        hours: 0,
        food: 0,
        bag: [],
        runnerIds: [],
        run: freshRun(0),
      };
    case 'sled':
      return { ...work, ...fresh, covered: 0, days: 0, rations: 0, forcedDays: 0 };
  }
}

/** Takes a scene's work back to its start. The game that a hunt brought to bay leaves the cast. */
export function resetWork(scene: Scene): void {
  const { work } = scene;
  if (!work) return;
  const band = scene.members.find(({ id }) => id === work.fight?.quarryId)?.of?.band;
  scene.members = scene.members.filter(({ of }) => !of || of.band !== band);
  scene.bands = scene.bands.filter(({ id }) => id !== band);
  Object.assign(scene, { work: unplayed(work), sneaking: null });
}

function plainWork(kind: WorkKind, { ruleset }: Campaign): Work {
  const setups = {
    trail: {
      quarry: '',
      legs: [1, 2, 3].map(() => ({ ground: 'plain' as const, hours: 1 })),
      ageHours: 0,
      rainHours: 0,
      hasScent: false,
      strong: null,
      hidesScent: false,
      other: 0,
      safeAfter: null,
    },
    chase: { quarry: '', fleeing: 'foes', startGap: USUAL_GAP, foesMove: 12, sprints: false },
    hunt: { game: { ...(ruleset.hunt.quarries[0] as Quarry) }, plenty: 'usual' },
    sled: { miles: 90, riders: 1, cargo: 0, snow: 'packed', forced: false },
  } satisfies { [Kind in WorkKind]: Omit<Setup[Kind], 'leadId' | 'outIds'> };
  return unplayed({ kind, leadId: null, outIds: [], ...setups[kind] } as object as Work);
}

/** The ids of the dogs that do not suit, unless none does. */
function unsuited({ able }: Field, suits: (dog: Worker) => boolean): number[] {
  return able.some(suits) ? able.filter((dog) => !suits(dog)).map(({ id }) => id) : [];
}

function suitHunt(field: Field, work: Hunt): void {
  const isBredTo = (game: Quarry) => field.able.some(({ row }) => isItsGame(row, game.name));
  work.game = { ...(field.campaign.ruleset.hunt.quarries.find(isBredTo) ?? work.game) };
  work.outIds = unsuited(field, ({ row }) => row.role === 'hunting' || row.role === 'bloodhound');
}

/** The sled dogs pull alone if they can do it at full speed, and the driver walks if all the dogs cannot draw one. */
function suitSled(field: Field, work: Sled): void {
  const speed = () => sledPlan(fieldOf(field.campaign, field.scene, work)).speed.valueOf();
  work.outIds = unsuited(field, ({ row }) => isHauler(row));
  if (speed() < 1) work.outIds = [];
  if (!speed()) work.riders = 0;
}

/** Only the fastest dogs run, and they push if that gives them the better chance. */
function suitChase({ campaign, scene, able, fight }: Field, work: Chase): void {
  const fastest = able.reduce((most, dog) => Math.max(most, moveOf(dog)), 0);
  work.outIds = fight.sides.party.filter((one) => !isHound(one) || moveOf(one) < fastest).map(({ id }) => id);
  work.run.party.push = betterCourse(
    work.run,
    chasePacks(fieldOf(campaign, scene, work)),
    campaign.ruleset,
  ).push;
}

export function newWork(campaign: Campaign, scene: Scene, kind: WorkKind): Work {
  const work = plainWork(kind, campaign);
  const field = fieldOf(campaign, scene, work);
  if (work.kind === 'hunt') suitHunt(field, work);
  if (work.kind === 'sled') suitSled(field, work);
  if (work.kind === 'chase' && field.able.length) suitChase(field, work);
  return work;
}

/** For a scene that the GM has not named. It tells only what the players know. */
export function workName(work: Work): string {
  if (work.kind === 'sled') return 'A sled journey';
  if (work.kind === 'hunt') return `${capitalised(work.game.name)} hunt`.slice(0, 200);
  const quarry = work.quarry.trim().slice(0, 200);
  if (!quarry) return `A ${work.kind}`;
  return `${work.kind === 'trail' ? 'On the trail of' : work.fleeing === 'foes' ? 'After' : 'Running from'} ${quarry}`;
}
