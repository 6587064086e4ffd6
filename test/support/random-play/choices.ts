import { traitsFrom } from '@houndmaster/rules/model/vocabulary';

export const idsOf = (rows) => rows.map(({ id }) => id);
export const rowsIn = (campaign, table) => [...campaign[table].values()];

export const anyId = (campaign, random, table) => random.oneOf(campaign[table].keys());
export const someIds = (campaign, random, table, most?) => random.someOf(campaign[table].keys(), most);
export const idOrNull = (campaign, random, table) => random.oneOf([null, ...campaign[table].keys()]);

export const activeDogsOf = (campaign) =>
  rowsIn(campaign, 'dogs').filter(({ status }) => status === 'active');
export const someActiveDogIds = (campaign, random) => idsOf(random.someOf(activeDogsOf(campaign)));

export const livingPeopleOf = (campaign) => rowsIn(campaign, 'people').filter(({ dead }) => !dead);
export const livingId = (campaign, random) => random.oneOf(livingPeopleOf(campaign)).id;

/** A dog and a place in one of its lists, such as its memories. */
export function placeInList(campaign, random, list) {
  const dog = random.oneOf(rowsIn(campaign, 'dogs').filter((dog) => dog[list].length));
  return { id: dog.id, index: random.between(0, dog[list].length - 1) };
}

export const nearbyDay = (campaign, random) => campaign.info.day + random.between(-20, 60);
export const someTags = (random) => random.noneOrSomeOf(['fire', 'water', 'night', 'strangers']);
export const someTraits = (random) => random.someFields(traitsFrom(() => random.between(1, 10)));

export function anyBreed(campaign, random) {
  const breeds = Object.values(campaign.ruleset.types).flatMap(({ breeds }) => breeds);
  return random.oneOf(['', 'Moor lurcher', ...breeds.map(({ name }) => name)]);
}

/** A skill of the rules, or a dog's own. */
export function namedSkill(campaign, random) {
  if (random.oneIn(6)) return { skillId: null, detail: random.text('Knack') };
  const { id, repeatable } = random.oneOf(campaign.ruleset.skills);
  return { skillId: id, detail: repeatable ? random.text('Detail') : '' };
}
