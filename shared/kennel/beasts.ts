import { stockFoes } from '../foes/stock';
import type { Build } from '../model/builds';
import type { Dog } from '../model/dog';
import type { Beast } from '../model/life';
import type { StatBlock } from '../model/stat-block';
import { WILDEST } from '../model/vocabulary';
import { count, folded } from '../words';

type Kind = Partial<Pick<Dog, 'beast'>>;

export const wildnessOf = ({ beast }: Kind): number => beast?.wildness ?? 0;

/** How many dogs it counts as against a handler's limit. Its training takes as many times longer. */
export const dogsWorth = (dog: Kind): number => 1 + wildnessOf(dog);

/** "dog", or "owlbear". */
export const speciesOf = ({ beast }: Kind): string => beast?.species.toLowerCase() ?? 'dog';

/** What to count some animals as. One beast among dogs passes for a dog. */
export const nounFor = (dogs: readonly Kind[]): 'dog' | 'beast' =>
  dogs.length && dogs.every(({ beast }) => beast) ? 'beast' : 'dog';

/** "3 dogs" or "1 beast". */
export const headCount = (dogs: readonly Kind[]): string => count(dogs.length, nounFor(dogs));

export const withArticle = (words: string): string =>
  `${/^[aeiou]/.test(folded(words)) ? 'an' : 'a'} ${words}`;

export function usualWildness(species: string): number {
  if (/^(wolf|wild dog|hawk|falcon|jackal|fox|badger)$/i.test(species)) return 1;
  return /\b(bear|boar|hyena|worg|lion|stag|dire wolf)$/i.test(species) ? 2 : WILDEST;
}

const outlines: [RegExp, Build][] = [
  [/owl ?bear/i, 'owlbear'],
  [/\b(wolf|worg|warg|jackal)$/i, 'wolf'],
  [/\b(hawk|falcon|eagle)$/i, 'hawk'],
  [/\bbear$/i, 'bear'],
  [/\b(cat|lion|lynx|tiger|leopard|panther|jaguar|cougar|puma|cheetah)$/i, 'cat'],
];

export const outlineOf = ({ species }: Beast): Build =>
  outlines.find(([names]) => names.test(species))?.[1] ?? 'paw';

/** A foe's notes are the GM's, and stay behind. */
export const beastFrom = (
  { name, role, notes, ...figures }: StatBlock,
  wildness = usualWildness(name),
): Beast => ({
  species: name,
  wildness,
  figures,
});

export const stockFoeNamed = (name: string): StatBlock | undefined =>
  stockFoes.find((foe) => folded(foe.name) === folded(name));
