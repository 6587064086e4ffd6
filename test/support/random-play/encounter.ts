import { canAct, isHound, isStanding } from '@houndmaster/rules/encounter/fight';
import { muster } from '@houndmaster/rules/encounter/muster';
import { rolesLed } from '@houndmaster/rules/encounter/muster-teams';
import { allOrderGroups } from '@houndmaster/rules/encounter/order-groups';
import { armyIds, sideIds, stateIds } from '@houndmaster/rules/model/scene-vocabulary';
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
  ...random.someFields({ hidden: random.flag() }),
});

/** `make` is given a scene with someone in it, and that scene's fight. */
const inFight =
  (make = () => ({})) =>
  (campaign, random) => {
    const scene = sceneWhere(campaign, random, ({ members }) => members.length);
    const fight = muster(campaign, scene);
    return { sceneId: scene.id, ...make({ scene, fight, fighters: fight.fighters }, random) };
  };

const onCreatures = (more = () => ({})) =>
  inFight((view, random) => ({ ids: idsOf(random.someOf(view.fighters)), ...more(view, random) }));

function commandedDog(fight, random) {
  const { dogs } = random.likely(allOrderGroups(fight), ({ commander }) => commander);
  return random.oneOf(dogs);
}

const bandFigures = (random) => ({
  name: random.oneIn(4) ? 'bandits' : random.text('Band'),
  ac: random.between(0, 10),
  thac0: random.between(12, 20),
  damage: random.listOf(3, () => random.dice()),
});

const bandOptions = ({ members }, random) => ({
  morale: random.between(1, 20),
  role: random.oneOf([null, ...roleIds]),
  commanderId: random.oneOf([null, ...idsOf(members)]),
});

/** Scenes, those who are in them, and their fights. */
export const encounterInputs = {
  'scene.create': (_, random) => random.someFields({ name: random.text('Scene') }),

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
    id: sceneWhere(campaign, random, ({ stage }) => stage === 'fighting').id,
  }),

  'scene.enlist': (campaign, random) => {
    // A team that comes with its handler can be given orders.
    const teams = random.noneOrSomeOf(campaign.teams.values(), 2);
    const teamed = teams.flatMap(({ handlerId, dogIds }) => [...dogIds, ...(handlerId ? [handlerId] : [])]);
    const others = random.someOf([...campaign.dogs.keys(), ...campaign.people.keys()], 4);
    return { ...joining(campaign, random), ids: [...teamed, ...others] };
  },

  'scene.addBand': (campaign, random) => {
    const where = joining(campaign, random);
    return {
      ...where,
      ...bandFigures(random),
      count: random.between(1, 5),
      ...(random.flag() ? { eachHp: random.between(1, 12) } : { hitDice: random.dice() }),
      ...random.someFields({
        hp: random.listOf(3, () => random.between(1, 12)),
        ...bandOptions(campaign.scenes.get(where.sceneId), random),
      }),
    };
  },

  'scene.paste': (campaign, random) => ({
    ...joining(campaign, random),
    text: random.someOf(statLines, 2).join('\n'),
  }),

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
  'order.all': inFight(),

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
  'creature.drop': onCreatures(),

  'creature.setState': inFight(({ fighters }, random) => {
    const state = random.oneOf(stateIds);
    const able = fighters.filter(({ dog }) => state !== 'pins' || dog?.skills.includes('hold'));
    return { ids: idsOf(random.someOf(able)), state, on: random.flag() };
  }),

  'creature.aim': onCreatures(({ fighters }, random) => ({
    targetId: random.oneIn(5) ? null : random.likely(fighters, isStanding).id,
  })),

  'creature.nerve': onCreatures((_, random) => ({ trait: random.oneOf(['loyalty', 'aggressiveness']) })),

  'creature.waiveNerve': inFight(({ fighters }, random) => ({
    ids: idsOf(random.someOf(fighters.filter(({ nerve }) => nerve))),
  })),
};
