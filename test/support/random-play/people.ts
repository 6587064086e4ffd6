import { anyFigures } from './figures';
import { handledRoles, standingIds } from '@houndmaster/rules/model/vocabulary';
import { anyId, idOrNull, idsOf, livingPeopleOf, rowsIn, someIds } from './choices';

const personName = (random) => (random.oneIn(8) ? 'Hild' : random.text('Person'));

const personFields = (random) =>
  random.someFields({
    kind: random.oneOf(['character', 'hireling', 'npc']),
    party: random.flag(),
    revealed: random.oneIn(4),
    charisma: random.between(1, 25),
    wisdom: random.between(1, 18),
    loyaltyBonus: random.oneOf([null, 0, 5]),
    animalTraining: random.flag(),
    animalLore: random.flag(),
    animalHandling: random.flag(),

    hp: random.between(1, 40),
    wounds: random.between(0, 8),
    ...anyFigures(random),
    notes: random.text('Person note'),
  });

const teamWith = (campaign, random, fewestDogs) =>
  random.oneOf(rowsIn(campaign, 'teams').filter(({ dogIds }) => dogIds.length >= fewestDogs));

const someDogIdsOfRole = (campaign, random, role) =>
  idsOf(random.someOf(rowsIn(campaign, 'dogs').filter((dog) => dog.role === role)));

/** People, places and teams, and what each is to a dog. */
export const peopleInputs = {
  'person.add': (_, random) => ({
    name: personName(random),
    ...personFields(random),
    ...random.someFields({ handles: random.someOf(handledRoles) }),
  }),

  'person.edit': (campaign, random) => ({
    id: anyId(campaign, random, 'people'),
    ...random.someFields({ name: personName(random) }),
    ...personFields(random),
  }),

  'person.setHandler': (campaign, random) => ({
    id: anyId(campaign, random, 'people'),
    role: random.oneOf(handledRoles),
    handles: !random.oneIn(3),
  }),

  'person.remove': (campaign, random) => ({ ids: someIds(campaign, random, 'people', 2) }),

  'person.die': (campaign, random) => {
    const isMaster = ({ id }) => rowsIn(campaign, 'dogs').some(({ masterId }) => masterId === id);
    return { id: random.likely(livingPeopleOf(campaign), isMaster).id };
  },

  'person.raise': (campaign, random) => {
    const clocks = rowsIn(campaign, 'dogs').flatMap(({ clocks }) => clocks);
    const wasReplaced = ({ id }) =>
      clocks.some(({ kind, personId }) => kind === 'late-master' && personId === id);
    const dead = rowsIn(campaign, 'people').filter(({ dead }) => dead);
    // Most stay dead until a dog has taken a new master, since only then has the GM a choice to make.
    return { id: random.oneOf(dead.filter((person) => wasReplaced(person) || random.oneIn(10))).id };
  },

  'place.add': (_, random) => ({ name: random.text('Place') }),
  'place.rename': (campaign, random) => ({
    id: anyId(campaign, random, 'places'),
    name: random.text('Place'),
  }),

  'dog.setMaster': (campaign, random) => ({
    ids: someIds(campaign, random, 'dogs'),
    masterId: idOrNull(campaign, random, 'people'),
  }),

  'dog.setStanding': (campaign, random) => ({
    ids: someIds(campaign, random, 'dogs'),
    personId: anyId(campaign, random, 'people'),
    standing: random.oneOf(['alpha', ...standingIds]),
  }),

  'dog.setAcclimated': (campaign, random) => {
    const to = random.oneOf(['people', 'places']);
    const id = anyId(campaign, random, to);
    return { ids: someIds(campaign, random, 'dogs'), to, id, acclimated: !random.oneIn(3) };
  },

  'party.bond': (campaign, random) => ({ ids: someIds(campaign, random, 'dogs') }),

  'team.create': (campaign, random) => ({
    dogIds: someIds(campaign, random, 'dogs', 4),
    ...random.someFields({ handlerId: idOrNull(campaign, random, 'people') }),
  }),

  'team.handOver': (campaign, random) => {
    const role = random.oneOf(handledRoles);
    const dogIds = [
      ...someDogIdsOfRole(campaign, random, role),
      ...random.noneOrSomeOf(campaign.dogs.keys()),
    ];
    return { dogIds, role, handlerId: anyId(campaign, random, 'people') };
  },

  'team.assign': (campaign, random) => {
    if (random.oneIn(4)) return { teamId: null, dogIds: someIds(campaign, random, 'dogs') };
    const { id, role } = teamWith(campaign, random, 0);
    return { teamId: id, dogIds: someDogIdsOfRole(campaign, random, role) };
  },

  'team.edit': (campaign, random) => ({
    id: anyId(campaign, random, 'teams'),
    ...random.someFields({ name: random.text('Team'), handlerId: idOrNull(campaign, random, 'people') }),
  }),

  'team.favour': (campaign, random) => {
    const { id, dogIds } = teamWith(campaign, random, 1);
    return { id, dogId: random.oneOf(dogIds) };
  },

  'team.split': (campaign, random) => {
    const { id, dogIds } = teamWith(campaign, random, 2);
    return { id, dogIds: random.someOf(dogIds, dogIds.length - 1) };
  },

  'team.disband': (campaign, random) => ({ id: anyId(campaign, random, 'teams') }),
};
