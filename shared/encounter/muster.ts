import type { Campaign } from '../model/campaign';
import type { Member, Scene } from '../model/scene';
import { bodies, isAllied, type Body } from './bodies';
import { isStanding, type Fight, type Fighter } from './fight';
import { isShaken } from './harm';
import { musterTeams } from './muster-teams';

// One literal gives every fighter the same shape, on which the forecast's speed depends.
const newFighter = ({ id, side, of, marks = [], nerve }: Member, body: Body): Fighter => ({
  id,
  name: body.name,
  side,
  table: body.table,
  group: body.group,
  bandId: of?.band ?? null,
  number: of?.number ?? 0,
  allied: isAllied({ side }, body),
  ac: body.ac,
  thac0: body.thac0,
  attacks: body.attacks,
  maxHp: body.maxHp,
  dead: !!body.dead,
  firstNerve: body.firstNerve,
  handles: body.handles ?? [],
  commands: null,
  followers: [],
  protectors: [],
  dog: null,
  hp: body.dead ? 0 : Math.max(0, body.maxHp - body.wounds),
  target: null,
  heldBy: null,
  nerve: nerve ?? null,
  asleep: marks.includes('asleep'),
  engaged: marks.includes('engaged'),
  distant: marks.includes('distant'),
  fled: !!body.gone || marks.includes('fled'),
  pins: marks.includes('pins'),
  hidden: marks.includes('hidden'),
  melee: marks.includes('melee'),
  acted: marks.includes('acted'),
  ordered: marks.includes('ordered'),
  entered: marks.includes('entered'),
  loose: marks.includes('loose'),
  balked: marks.includes('balked'),
  lastBlow: marks.includes('lastBlow'),
});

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
    ruleset: campaign.ruleset,
    fighters: [],
    byId: new Map(),
    sides: { party: [], foes: [], bystanders: [] },
    teams: [],
    friendlyBites: 0,
  };
  for (const member of scene.members) {
    const body = bodyOf(member);
    if (!body) continue;
    const fighter = newFighter(member, body);
    fight.fighters.push(fighter);
    fight.byId.set(fighter.id, fighter);
    fight.sides[fighter.side].push(fighter);
  }
  linkTargets(fight, scene);
  musterTeams(campaign, scene, fight);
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
