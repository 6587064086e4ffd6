import {
  dogStatuses,
  dutyIds,
  roleIds,
  schoolingIds,
  traitIds,
  typeIds,
} from '@houndmaster/rules/model/vocabulary';
import {
  anyBreed,
  anyId,
  idOrNull,
  namedSkill,
  nearbyDay,
  placeInList,
  someIds,
  someTags,
  someTraits,
} from './choices';

const oneDog = (campaign, random) => ({ id: anyId(campaign, random, 'dogs') });
const someDogs = (campaign, random) => ({ ids: someIds(campaign, random, 'dogs') });
const oneTrait = (campaign, random) => ({ ...oneDog(campaign, random), trait: random.oneOf(traitIds) });

export const dogFields = (campaign, random) => ({
  name: random.oneIn(8) ? 'Rex' : random.text('Dog'),
  type: random.oneOf(typeIds),
  breed: anyBreed(campaign, random),
  role: random.oneOf(roleIds),
  description: random.text('Looks'),
  notes: random.text('Dog note'),
});

function oneMemory(campaign, random) {
  const { id, index } = placeInList(campaign, random, 'memories');
  return { id, memoryId: campaign.dogs.get(id).memories[index].id };
}

const memoryFields = (campaign, random) =>
  random.someFields({ day: nearbyDay(campaign, random), tags: someTags(random), public: random.flag() });

/** A dog's sheet, its checks and its records. */
export const dogInputs = {
  'dog.create': (campaign, random) =>
    random.someFields({
      ...dogFields(campaign, random),
      masterId: idOrNull(campaign, random, 'people'),
      traits: someTraits(random),
      hp: random.between(1, 25),
      schooling: random.oneOf(schoolingIds),
      skills: random.listOf(5, () => namedSkill(campaign, random)),
    }),

  'dog.buy': (campaign, random) => ({
    count: random.between(1, 4),
    role: random.oneOf(roleIds),
    ...random.someFields({
      type: random.oneOf(typeIds),
      breed: anyBreed(campaign, random),
      shipping: random.between(0, 50),
      stem: random.oneOf(['', 'Rex', 'Pup']),
      buyerId: idOrNull(campaign, random, 'people'),
      handler: random.oneIn(3) ? 'hire' : idOrNull(campaign, random, 'people'),
    }),
  }),

  'dog.edit': (campaign, random) => {
    const { notes, ...fields } = dogFields(campaign, random);
    return {
      ...someDogs(campaign, random),
      ...random.someFields({
        ...fields,
        hands: random.between(1, 20),
        quarry: random.oneOf(['', 'boar', 'hare']),
        shipping: random.between(0, 50),
        temperament: random.text('Temper'),
        revealed: random.flag(),
        duty: random.oneOf(dutyIds),
        wardId: idOrNull(campaign, random, 'people'),
      }),
    };
  },

  'dog.setTrait': (campaign, random) => ({ ...oneTrait(campaign, random), score: random.between(1, 10) }),
  'dog.rerollTrait': oneTrait,
  'dog.rerollHitDice': oneDog,

  'dog.suggest': (campaign, random) => ({
    ...oneDog(campaign, random),
    field: random.oneOf(['name', 'description', 'temperament']),
  }),

  'dog.override': (campaign, random) => {
    const stat = random.oneOf(['ac', 'thac0', 'hp', 'move', 'morale', 'damage', 'price']);
    const value = stat === 'damage' ? random.dice() : random.between(1, 20);
    return { ...oneDog(campaign, random), stat, value: random.oneIn(4) ? null : value };
  },

  'dog.setHp': (campaign, random) => ({ ...someDogs(campaign, random), hp: random.between(0, 15) }),
  'dog.addSkill': (campaign, random) => ({ ...someDogs(campaign, random), ...namedSkill(campaign, random) }),
  'dog.removeSkill': (campaign, random) => placeInList(campaign, random, 'skills'),

  'dog.setStatus': (campaign, random) => ({
    ...someDogs(campaign, random),
    status: random.oneOf(dogStatuses),
  }),

  'dog.remove': someDogs,

  'dice.roll': (_, random) => ({ dice: random.oneOf(['2d6', 'd20+3', 'd%']), open: random.flag() }),
  'dog.check': (campaign, random) => ({
    ...oneTrait(campaign, random),
    ...random.someFields({
      modifier: random.between(-6, 6),
      skill: random.oneOf(campaign.ruleset.skills).name,
    }),
  }),

  'dog.nerve': (campaign, random) => ({
    ...oneDog(campaign, random),
    trait: random.oneOf(['loyalty', 'aggressiveness']),
    masterPresent: random.flag(),
    ...random.someFields({ modifier: random.between(-6, 6) }),
  }),

  'dog.editSecrets': (campaign, random) => ({
    ...oneDog(campaign, random),
    ...random.someFields({
      notes: random.text('Dog note'),
      deserting: random.flag(),
      ownAlpha: random.flag(),
      falsePedigree: random.text('Pedigree'),
    }),
  }),

  'memory.add': (campaign, random) => ({
    ...someDogs(campaign, random),
    text: random.text('Memory'),
    ...memoryFields(campaign, random),
  }),

  'memory.edit': (campaign, random) => ({
    ...oneMemory(campaign, random),
    ...random.someFields({ text: random.text('Memory') }),
    ...memoryFields(campaign, random),
  }),

  'memory.remove': oneMemory,
  'mistreatment.add': (campaign, random) => ({ ...oneDog(campaign, random), text: random.text('Kick') }),
  'mistreatment.remove': (campaign, random) => placeInList(campaign, random, 'mistreatment'),

  'cards.markPrinted': (campaign, random) => ({
    prints: someIds(campaign, random, 'dogs').map((id) => [id, random.between(-1e9, 1e9)]),
  }),
};
