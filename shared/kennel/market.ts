import { faces, parseDice } from '../dice/notation';
import { rollDice } from '../dice/roller';
import type { Dog } from '../model/dog';
import { roleIds, typeIds, type DogType, type Schooling, type Settlement } from '../model/vocabulary';
import type { Play } from '../play/play';
import { breedLabel } from './breeds';
import { dogNameSource } from './names';
import { priceOf } from './price';
import { rollDog } from './roll-dog';
import { pickAge } from './age';

/** Mongrels and green dogs are the commonest. */
const TYPES: DogType[] = [...typeIds, 'mongrel', 'mongrel'];
const SCHOOLINGS: Schooling[] = ['green', 'green', 'green', 'trained', 'trained', 'veteran'];

const AGES = ['young', 'young', 'adult', 'adult', 'adult', 'old'] as const;

type Flaw = (dog: Dog) => unknown;

const takesItselfForAlpha: Flaw = (dog) => (dog.ownAlpha = true);
const wasMistreated: Flaw = (dog) =>
  dog.mistreatment.push({ day: dog.statusDay, text: 'Beaten and starved before it came to market.' });
const hasFalsePedigree: Flaw = (dog) =>
  (dog.falsePedigree = `A mongrel, passed off as a true ${breedLabel(dog)}.`);

/** Rolls up a seller's dogs. Each has its asking price typed in, since its breed's multiple is this seller's alone. */
export function rollStock(play: Play, settlement: Settlement): Dog[] {
  const { ruleset } = play.campaign;
  const { stock, leastMultiple, mostMultiple, flawOneIn } = ruleset.market;
  const nextName = dogNameSource(play);
  const multiples = new Map<string, number>();

  function multipleOf({ type, breed }: Dog): number {
    const key = breed || type;
    if (!multiples.has(key)) multiples.set(key, play.pick(faces(leastMultiple, mostMultiple)));
    return type === 'mongrel' ? 1 : (multiples.get(key) as number);
  }

  return Array.from({ length: rollDice(play, parseDice(stock[settlement]), 'Dogs for sale') }, () => {
    const type = play.pick(TYPES);
    const role = type === 'mongrel' ? play.pick(roleIds) : undefined;
    const spec = {
      name: nextName(),
      type,
      role,
      schooling: play.pick(SCHOOLINGS),
      bought: true,
      age: pickAge(play, { type }, play.pick(AGES)),
    };
    const dog = rollDog(play, spec, play.newId());
    dog.overrides.price = priceOf(dog, ruleset, multipleOf(dog));
    const flaw = play.pick([
      takesItselfForAlpha,
      wasMistreated,
      ...(type === 'mongrel' ? [] : [hasFalsePedigree]),
    ]);
    if (play.roll(flawOneIn, `${dog.name}: flaw`) === 1) flaw(dog);
    return dog;
  });
}

/** What only the GM knows to be wrong with a dog. */
export const flawsOf = ({ ownAlpha, falsePedigree, mistreatment }: Dog): string[] => [
  ...(ownAlpha ? ['Takes itself for the alpha.'] : []),
  ...(falsePedigree ? [falsePedigree] : []),
  ...mistreatment.map(({ text }) => text),
];
