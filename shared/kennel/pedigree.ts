import type { Campaign } from '../model/campaign';
import type { Dog } from '../model/dog';
import { isKnownDog } from '../model/known';
import type { Forebear } from '../model/life';
import { PEDIGREE_PLACES } from '../model/vocabulary';
import { breedLabel } from './breeds';

/** The places of a dog's parents and grandparents. */
const CLOSE_PLACES = 6;

/** The pedigree that two dogs give their pups. */
export const pedigreeFrom = (campaign: Campaign, dam: Dog, sire: Dog): Forebear[] =>
  [dam, sire].flatMap((parent, side) => {
    const known = isKnownDog(campaign, parent);
    const elders = (parent.pedigree ?? []).map((elder) => {
      // Each generation is twice as wide as the one before, and the sire's half follows the dam's.
      const width = 2 ** Math.floor(Math.log2(elder.place + 2));
      return { ...elder, place: elder.place + width * (1 + side), known: known && elder.known };
    });
    return [
      { place: side, uid: parent.uid, name: parent.name, breed: breedLabel(parent), known },
      ...elders.filter(({ place }) => place < PEDIGREE_PLACES),
    ];
  });

/** They share a parent or a grandparent, or one is such to the other. */
export function areCloseKin(...pair: [Dog, Dog]): boolean {
  const [a, b] = pair.map(({ uid, pedigree = [] }) => [
    uid,
    ...pedigree.filter(({ place }) => place < CLOSE_PLACES).map(({ uid }) => uid),
  ]) as [string[], string[]];
  return a.some((uid) => b.includes(uid));
}

/** By place. A forebear that is among `dogs` goes by its present name, and has its row. */
export function pedigreeTree(pedigree: readonly Forebear[], dogs: Iterable<Dog>) {
  const rows = new Map<string, Dog | undefined>(pedigree.map(({ uid }) => [uid, undefined]));
  for (const dog of dogs) if (rows.has(dog.uid)) rows.set(dog.uid, dog);
  return Array.from({ length: PEDIGREE_PLACES }, (_, place) => {
    const forebear = pedigree.find((one) => one.place === place);
    const dog = rows.get(forebear?.uid ?? '');
    return forebear && { ...forebear, name: dog?.name ?? forebear.name, dog };
  });
}
