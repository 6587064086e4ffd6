import { hasWornOff } from '../kennel/lasting-effects';
import type { Campaign } from '../model/campaign';
import type { Member, Scene } from '../model/scene';
import { otherArmy } from '../model/scene-vocabulary';
import { bodies, isAllied, type Body } from './bodies';
import { isDying } from './deaths-door';
import { isStanding, type Fight, type Fighter } from './fight';
import { bitsOf, marked } from './marks';
import { musterTroops } from './morale';
import { musterTeams } from './muster-teams';
import { isShaken } from './nerve';
import { swayOf } from './sway';

const FLED = bitsOf(['fled']);
const NO_LEADERSHIP = { charisma: 10, loyaltyBonus: null };

function newFighter({ day, ruleset }: Fight, member: Member, body: Body): Fighter {
  const { id, side, of, marks = [], nerve, range, threats, deeds } = member;
  const left = body.dead ? 0 : body.maxHp - body.wounds;
  // Time and the sheet can end an effect from outside the scene.
  const effects = [...(body.lasting ?? []), ...(member.effects ?? [])].filter(
    (effect) => !hasWornOff(effect, day) && !(isDying(effect) && (left > 0 || body.dead)),
  );
  const sway = swayOf(effects);
  // One literal gives every fighter the same shape, on which the forecast's speed depends.
  return marked({
    id,
    name: body.name,
    ownSide: side,
    table: body.table,
    group: body.group,
    bandId: of?.band ?? null,
    number: of?.number ?? 0,
    allied: isAllied({ side }, body),
    kind: body.kind ?? null,
    figures: body.figures,
    maxHp: body.maxHp,
    range: range ?? 'short',
    threats: (left > 0 && threats) || [],
    deeds: body.table === 'dogs' ? { bites: 0, kills: 0, wounds: 0, ...deeds } : null,
    troop: null,
    handles: body.handles ?? [],
    leadership: body.leadership ?? NO_LEADERSHIP,
    commands: null,
    followers: [],
    protectors: [],
    dog: null,
    marks: bitsOf(marks) | (body.gone ? FLED : 0),
    hp: Math.max(0, left),
    below: ruleset.house.deathsDoor ? Math.max(0, -left) : 0,
    dead: !!body.dead,
    side: sway.changesSide ? otherArmy(side) : side,
    target: null,
    heldBy: null,
    nerve: nerve ?? null,
    effects,
    sway,
  });
}

/** Sets a scene up for the rules, from the kennel as it now stands. */
export function muster(campaign: Campaign, scene: Scene): Fight {
  const bodyOf = bodies(campaign, scene);
  const { round, surprised, initiative, turns, sneaking, stealth, autoParty } = scene;
  const fight: Fight = {
    round,
    surprised,
    initiative,
    turns,
    sneaking,
    stealth,
    autoParty,
    alert: scene.work?.fight?.alert ?? [],
    ruleset: campaign.ruleset,
    fighters: [],
    byId: new Map(),
    sides: { party: [], foes: [], bystanders: [] },
    teams: [],
    troops: [],
    day: campaign.info.day,
    halted: false,
    friendlyBites: 0,
  };
  for (const member of scene.members) {
    const body = bodyOf(member);
    if (!body) continue;
    const fighter = newFighter(fight, member, body);
    fight.fighters.push(fighter);
    fight.byId.set(fighter.id, fighter);
    fight.sides[fighter.side].push(fighter);
  }
  linkTargets(fight, scene);
  musterTeams(campaign, scene, fight);
  musterTroops(fight);
  for (const fighter of fight.fighters) if (!isShaken(fighter)) fighter.nerve = null;
  return fight;
}

/** Wounds can change outside the scene, so a stored target or hold counts only while both still stand. */
function linkTargets({ byId }: Fight, { members }: Scene): void {
  const standing = (id = 0) => {
    const fighter = byId.get(id);
    return fighter && isStanding(fighter) ? fighter : null;
  };
  for (const { id, target } of members) {
    const fighter = byId.get(id);
    if (fighter && (isStanding(fighter) || fighter.lastBlow)) fighter.target = standing(target);
  }
  for (const { id, heldBy } of members) {
    const holder = standing(heldBy);
    if (holder?.target?.id === id) holder.target.heldBy = holder;
  }
}
