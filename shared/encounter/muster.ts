import { parseDice, type Dice } from '../dice/notation';
import { nerveTest } from '../kennel/nerve';
import { statsOf } from '../kennel/stats';
import { teamName } from '../kennel/teams';
import type { Campaign } from '../model/campaign';
import type { Member, Scene } from '../model/scene';
import { memberName } from './band-names';
import { isStanding, type Fight, type Fighter } from './fight';
import { musterTeams } from './muster-teams';

type Body = Pick<
  Fighter,
  'name' | 'table' | 'group' | 'ac' | 'thac0' | 'attacks' | 'maxHp' | 'firstNerve'
> & {
  wounds: number;
  dead?: boolean;
  gone?: boolean;
  handles?: Fighter['handles'];
};

/** Looks members up in the kennel or in their bands. One whose row has been removed has no body. */
function bodies({ dogs, people, ruleset }: Campaign, scene: Scene): (member: Member) => Body | undefined {
  const bands = new Map(
    scene.bands.map((band) => {
      const morale = { score: band.morale, moraleSides: 10 };
      const attacks: Dice[] = band.damage.map(parseDice);
      return [band.id, { band, attacks, firstNerve: { loyalty: morale, aggressiveness: morale } }];
    }),
  );
  return ({ id, of }) => {
    if (of) {
      const found = bands.get(of.band);
      if (!found) return undefined;
      const { band, attacks, firstNerve } = found;
      const { name: group, ac, thac0 } = band;
      const name = memberName(group, of.number);
      return {
        name,
        table: 'scenes',
        group,
        ac,
        thac0,
        attacks,
        maxHp: of.hp,
        wounds: of.wounds,
        firstNerve,
      };
    }
    const dog = dogs.get(id);
    if (dog) {
      const { ac, thac0, bite, maxHp } = statsOf(dog, ruleset);
      const first = (trait: 'loyalty' | 'aggressiveness') =>
        nerveTest(dog, { trait, masterPresent: false }, ruleset).first;
      return {
        name: dog.name,
        table: 'dogs',
        group: teamName(dog.role, ''),
        ac,
        thac0,
        attacks: [bite],
        maxHp,
        wounds: dog.wounds,
        dead: dog.status === 'dead',
        gone: dog.status === 'sold' || dog.status === 'deserted',
        firstNerve: { loyalty: first('loyalty'), aggressiveness: first('aggressiveness') },
      };
    }
    const person = people.get(id);
    if (!person) return undefined;
    const { name, ac, thac0, hp: maxHp, wounds, dead, handles } = person;
    const attacks = [parseDice(person.damage)];
    return {
      name,
      table: 'people',
      group: 'People',
      ac,
      thac0,
      attacks,
      maxHp,
      wounds,
      dead,
      handles,
      firstNerve: null,
    };
  };
}

// One literal gives every fighter the same shape, on which the forecast's speed depends.
const newFighter = ({ id, side, of, marks = [], nerve }: Member, body: Body): Fighter => ({
  id,
  name: body.name,
  side,
  table: body.table,
  group: body.group,
  bandId: of?.band ?? null,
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
    if (fighter && !isStanding(fighter)) fighter.nerve = null;
  }
  for (const { id, heldBy } of members) {
    const holder = standing(heldBy);
    if (holder?.target?.id === id) holder.target.heldBy = holder;
  }
}
