import { readFoes } from '@houndmaster/rules/foes/read-foes';
import { isBleeding } from '@houndmaster/rules/encounter/deaths-door';
import { reliefsFor } from '@houndmaster/rules/encounter/hand-over';
import { rangeIds, saveIds } from '@houndmaster/rules/model/figure-vocabulary';
import { anyFigures } from './figures';
import { canAct, isHound, isStanding } from '@houndmaster/rules/encounter/fight';
import { muster } from '@houndmaster/rules/encounter/muster';
import { rolesLed } from '@houndmaster/rules/encounter/muster-teams';
import { allOrderGroups } from '@houndmaster/rules/encounter/order-groups';
import { armyIds, sideIds, stateIds } from '@houndmaster/rules/model/scene-vocabulary';
import { workIn } from '@houndmaster/rules/encounter/scene-kind';
import { sceneKinds } from '@houndmaster/rules/model/work-vocabulary';
import { roleIds } from '@houndmaster/rules/model/vocabulary';
import { anyId, idOrNull, idsOf, rowsIn, someTags } from './choices';

const statLines = [
  '3 bandits: AC 7; HD 1; THAC0 20; Dmg 1-6; ML 10',
  'Owlbear: AC 5; HD 5+2; hp 27; #AT 3; Dmg 1-6/1-6/2-12; ML 12',
  '3 war dogs: AC 6; HD 2+2; hp 11, 12, 9; THAC0 19; Dmg 2-8; ML 10',
  '2 guard dogs: AC 7; HD 1+1; Dmg 1-6',
];

const oneScene = (campaign, random) => ({ id: anyId(campaign, random, 'scenes') });
const sceneWhere = (campaign, random, suits) => random.oneOf(rowsIn(campaign, 'scenes').filter(suits));

const joining = (campaign, random) => ({
  sceneId: anyId(campaign, random, 'scenes'),
  side: random.oneOf(sideIds),
  ...random.someFields({ hidden: random.flag(), distant: random.oneIn(3) }),
});

/** `make` is given a scene with someone in it, and that scene's fight. */
const inFight =
  (make = () => ({})) =>
  (campaign, random) => {
    const scene = sceneWhere(campaign, random, (scene) => scene.members.length && !workIn(scene));
    const fight = muster(campaign, scene);
    return { sceneId: scene.id, ...make({ scene, fight, fighters: fight.fighters }, random) };
  };

const onCreatures = (more = () => ({})) =>
  inFight((view, random) => ({ ids: idsOf(random.someOf(view.fighters)), ...more(view, random) }));

function commandedDog(fight, random) {
  const { dogs } = random.likely(allOrderGroups(fight), ({ commander }) => commander);
  return random.oneOf(dogs);
}

function anySheet(campaign, random) {
  const table = random.oneOf(['dogs', 'people']);
  return { table, id: anyId(campaign, random, table) };
}

const bandFigures = (random) => ({
  name: random.oneIn(4) ? 'bandits' : random.text('Band'),
  ...anyFigures(random),
  notes: random.text('Band note'),
});

const bandOptions = ({ members }, random) => ({
  role: random.oneOf([null, ...roleIds]),
  commanderId: random.oneOf([null, ...idsOf(members)]),
});

/** Scenes, those who are in them, and their fights. */
export const encounterInputs = {
  'scene.create': (_, random) =>
    random.someFields({ name: random.text('Scene'), kind: random.oneOf(sceneKinds) }),

  'scene.edit': (campaign, random) => ({
    ...oneScene(campaign, random),
    ...random.someFields({
      name: random.text('Scene'),
      tags: someTags(random),
      notes: random.text('Scene note'),
      placeId: idOrNull(campaign, random, 'places'),
      sneaking: random.oneOf([null, ...armyIds]),
      stealth: random.between(-3, 3),
      autoParty: random.flag(),
    }),
  }),

  'scene.duplicate': oneScene,
  'scene.remove': oneScene,

  'scene.reset': (campaign, random) => ({
    ...oneScene(campaign, random),
    ...random.someFields({ heal: random.flag() }),
  }),

  'scene.end': (campaign, random) => ({
    id: sceneWhere(campaign, random, ({ stage }) => stage === 'playing').id,
  }),

  'scene.enlist': (campaign, random) => {
    // A team that comes with its handler can be given orders.
    const teams = random.noneOrSomeOf(campaign.teams.values(), 2);
    const teamed = teams.flatMap(({ handlerId, dogIds }) => [...dogIds, ...(handlerId ? [handlerId] : [])]);
    const others = random.someOf([...campaign.dogs.keys(), ...campaign.people.keys()], 4);
    return { ...joining(campaign, random), ids: [...teamed, ...others] };
  },

  'scene.addBands': (campaign, random) => {
    const where = joining(campaign, random);
    const typed = () => ({
      ...bandFigures(random),
      count: random.between(1, 5),
      ...random.someFields({
        eachHp: random.between(1, 12),
        hp: random.listOf(3, () => random.between(1, 12)),
        ...bandOptions(campaign.scenes.get(where.sceneId), random),
      }),
    });
    return {
      ...where,
      bands: random.flag() ? random.listOf(2, typed) : readFoes(random.someOf(statLines, 2).join('\n')),
    };
  },
  'scene.camp': (campaign, random) => {
    const { id, members } = sceneWhere(
      campaign,
      random,
      ({ stage, members }) => stage === 'prepared' && members.length,
    );
    return { sceneId: id, watchIds: idsOf(random.noneOrSomeOf(members)) };
  },
  'scene.editBand': inFight(({ scene }, random) => ({
    id: random.oneOf(scene.bands).id,
    ...random.someFields({
      ...bandFigures(random),
      ...bandOptions(scene, random),
      charisma: random.between(1, 25),
      commanderIs: random.oneOf(['handler', 'owner']),
    }),
  })),

  'scene.splitBand': inFight(({ scene }, random) => {
    const bands = scene.bands.map(({ id }) => scene.members.filter(({ of }) => of?.band === id));
    const members = random.oneOf(bands.filter(({ length }) => length > 1));
    return { ids: idsOf(random.someOf(members, members.length - 1)) };
  }),

  'scene.changeSide': onCreatures((_, random) => ({ side: random.oneOf(sideIds) })),
  'scene.dismiss': onCreatures(),

  'scene.chooseOwner': inFight(({ fighters }, random) => {
    const hounds = random.someOf(fighters.filter(({ dog }) => dog?.owners.length));
    return { dogIds: idsOf(hounds), ownerId: random.oneOf(hounds[0].dog.owners).id };
  }),

  'scene.switchRole': inFight(({ fighters }, random) => {
    const handler = random.oneOf(fighters.filter((fighter) => rolesLed(fighter).length));
    return { id: handler.id, role: random.oneOf(rolesLed(handler)) };
  }),

  'order.attack': inFight(({ fight, fighters }, random) => {
    const { id, side } = commandedDog(fight, random);
    const target = random.likely(fighters, (other) => isStanding(other) && other.side !== side);
    return { dogId: id, targetId: target.id, ...random.someFields({ game: random.flag() }) };
  }),

  'order.callOff': inFight(({ fight }, random) => ({ dogId: commandedDog(fight, random).id })),
  'order.all': inFight(({ fighters }, random) =>
    random.someFields({ targetIds: [random.likely(fighters, ({ side }) => side === 'foes').id] }),
  ),
  'order.handOver': inFight(({ fight }, random) => {
    const group = random.oneOf(allOrderGroups(fight).filter((group) => reliefsFor(fight, group).length));
    return { dogId: group.dogs[0].id, handlerId: random.oneOf(reliefsFor(fight, group)).handler.id };
  }),

  'fight.surprise': inFight(),
  'fight.initiative': inFight(),
  'fight.next': inFight(),
  'fight.round': inFight(),
  'fight.endRound': inFight(),
  'fight.attack': inFight(({ fighters }, random) => ({ id: random.likely(fighters, canAct).id })),

  'fight.rescue': inFight(({ fighters }, random) => ({
    dogId: random.likely(fighters.filter(isHound), canAct).id,
    id: random.oneOf(fighters.filter(({ hp }) => !hp)).id,
  })),

  'creature.damage': onCreatures((_, random) => ({ amount: random.between(1, 10) })),
  'creature.heal': onCreatures((_, random) => ({ amount: random.between(1, 20) })),
  'creature.drop': (campaign, random) => {
    const ofParty = inFight(({ fight }) => ({ ids: [random.oneOf(fight.sides.party).id] }));
    return (random.flag() ? ofParty : onCreatures())(campaign, random);
  },

  'creature.setState': inFight(({ fighters }, random) => {
    const state = random.oneOf(stateIds);
    const able = fighters.filter(({ dog }) => state !== 'pins' || dog?.skills.includes('hold'));
    return { ids: idsOf(random.someOf(able)), state, on: random.flag() };
  }),

  'creature.aim': onCreatures(({ fighters }, random) => ({
    targetId: random.oneIn(5) ? null : random.likely(fighters, isStanding).id,
  })),

  'creature.setHp': inFight(({ fighters }, random) => ({
    ids: idsOf(random.someOf(fighters.filter(({ bandId }) => bandId))),
    ...random.someFields({ hp: random.between(0, 12), maxHp: random.between(1, 20) }),
  })),
  'creature.setRange': onCreatures((_, random) => ({ range: random.oneOf(rangeIds) })),
  'creature.nerve': inFight(({ fighters }, random) => ({
    ids: idsOf(random.someOf(fighters.filter(isHound))),
    ...random.someFields({ trait: random.oneOf(['loyalty', 'aggressiveness']) }),
  })),
  'creature.morale': inFight(({ fighters }, random) => ({
    ids: idsOf(random.someOf(fighters.filter(({ troop }) => troop))),
  })),
  'creature.waive': inFight(({ fighters }, random) => ({
    ids: idsOf(random.someOf(fighters.filter(({ nerve, shaken }) => nerve || shaken))),
  })),
  'creature.yield': onCreatures((_, random) => ({
    fate: random.oneOf(['flee', 'surrender', 'rally', 'rally']),
  })),
  'creature.bind': inFight(({ fighters }, random) => ({
    id: random.oneOf(fighters.filter(isBleeding)).id,
    ...random.someFields({ helperId: random.likely(fighters, canAct).id }),
  })),

  'effect.add': (campaign, random) =>
    onCreatures(() => ({
      preset: { ...random.oneOf(campaign.ruleset.effects), ...(random.oneIn(5) && { unseen: true }) },
      level: random.between(1, 3),
    }))(campaign, random),
  'effect.remove': inFight(({ fighters }, random) => {
    const { id, effects } = random.oneOf(fighters.filter(({ effects }) => effects.length));
    return { ids: [id], name: random.oneOf(effects).name };
  }),
  'save.call': onCreatures((_, random) => ({
    save: random.oneOf(saveIds),
    deadly: random.flag(),
    damage: random.oneIn(5) ? null : random.dice(),
    ...random.someFields({ modifier: random.between(-8, 2), onPass: 'half', effect: 'Held' }),
  })),
  'save.answer': inFight(({ fighters }, random) => ({
    id: random.oneOf(fighters.filter(({ threats: [first] }) => first && !first.failed)).id,
    outcome: random.oneOf(['passed', 'failed', 'roll', 'waived']),
  })),
  'save.verdict': inFight(({ fighters }, random) => ({
    id: random.oneOf(fighters.filter(({ threats: [first] }) => first?.failed)).id,
    damage: random.oneOf(['death', 0, 3, 4]),
  })),
  'sheet.save': (campaign, random) => ({ ...anySheet(campaign, random), save: random.oneOf(saveIds) }),
  'sheet.addEffect': (campaign, random) => ({ ...anySheet(campaign, random), name: 'Diseased' }),
  'sheet.removeEffect': (campaign, random) => {
    const table = random.oneOf(['dogs', 'people']);
    const { id, effects } = random.oneOf(rowsIn(campaign, table).filter(({ effects }) => effects.length));
    return { table, id, name: random.oneOf(effects).name };
  },
};
