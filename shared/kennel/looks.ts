import { faces } from '../dice/notation';
import type { Build } from '../model/builds';
import type { Dog } from '../model/dog';
import type { Ruleset } from '../model/ruleset';
import type { Chance } from '../play/play';
import { breedLooks, typeLooks } from './breed-looks';
import { capitalised } from '../words';
import { outlineOf, speciesOf, withArticle } from './beasts';

type Bred = Pick<Dog, 'type' | 'breed' | 'beast'>;

const beastMarks = ['an old scar', 'a watchful eye', 'a pale blaze', 'a proud bearing', 'a restless air'];
const beastHands = { T: 2, S: 6, M: 9, L: 16, H: 20, G: 20 };

const marks = [
  'a torn ear',
  'a split claw',
  'a nicked eyebrow',
  'a scar across the muzzle',
  'odd-coloured eyes',
  'a rolling gait',
  'a grizzled chin',
  'enormous feet',
  'a lolling tongue',
  'a missing tooth',
  'a permanent frown',
  'a freckled nose',
];

const habits = [
  'sleeps across doorways',
  'buries its supper',
  'snores',
  'leans on whoever is nearest',
  'howls at bells',
  'carries sticks for miles',
  'distrusts hats',
  'steals socks',
  'turns three times before lying down',
  'watches birds by the hour',
];

const quarries = ['deer', 'boar', 'hare', 'fox', 'waterfowl', 'badger', 'grouse'];

const coatsOf = ({ type, breed }: Bred) => (breedLooks(breed) ?? typeLooks[type]).coats;

export const describeLooks = ({ pick }: Chance, dog: Bred): string =>
  dog.beast
    ? `${capitalised(withArticle(speciesOf(dog)))} with ${pick(beastMarks)}.`
    : `${pick(coatsOf(dog))}, with ${pick(marks)}; ${pick(habits)}.`;

export const pickQuarry = ({ pick }: Chance): string => pick(quarries);

/** Its breed's heights, as far as its type allows them. */
function heightsOf({ type, breed }: Bred, { types }: Ruleset): number[] {
  const { shortest, tallest } = types[type];
  const [least, most] = breedLooks(breed)?.hands ?? [shortest, tallest];
  const allowed = (hands: number) => Math.min(tallest, Math.max(shortest, hands));
  return faces(allowed(least), allowed(most));
}

/** The tracking type is mostly of middle height. */
export function pickHeight({ pick, campaign }: Chance, dog: Bred): number {
  if (dog.beast) return beastHands[dog.beast.figures.size];
  const heights = heightsOf(dog, campaign.ruleset);
  return dog.type === 'tracking'
    ? Math.round((pick(heights) + pick(heights) + pick(heights)) / 3)
    : pick(heights);
}

/** After a change of type or breed, a height or a coat that came with the old one gives way to one of the new. */
export function followBreed(chance: Chance, dog: Dog, before: Bred): void {
  if (dog.beast || (dog.type === before.type && dog.breed === before.breed)) return;
  if (!heightsOf(dog, chance.campaign.ruleset).includes(dog.hands)) dog.hands = pickHeight(chance, dog);
  const [, coat = '', rest] = /^([^,]+)(, with .*)$/s.exec(dog.description) ?? [];
  const wasRolled = [...coatsOf(before), ...typeLooks[before.type].coats].includes(coat);
  if (wasRolled && !coatsOf(dog).includes(coat)) dog.description = chance.pick(coatsOf(dog)) + rest;
}

/** The outline of a breed, or of a dog that has none of its own. */
export function usualBuild(
  { type, breed, role, beast }: Bred & Partial<Pick<Dog, 'role'>>,
  { types }: Ruleset,
): Build {
  if (beast) return outlineOf(beast);
  const chosen = types[type].breeds.find(({ name }) => name === breed)?.build;
  const pulls = role === 'sled' && (type === 'mongrel' || type === 'working');
  return chosen ?? breedLooks(breed)?.build ?? (pulls ? 'husky' : typeLooks[type].build);
}

/** What a dog is drawn from. The outline stands in while there is no portrait. */
export interface Likeness {
  build: Build;
  portrait?: string;
}

export const likenessOf = (dog: Dog, ruleset: Ruleset): Likeness => ({
  build: dog.build ?? usualBuild(dog, ruleset),
  ...(dog.portrait && { portrait: dog.portrait }),
});
