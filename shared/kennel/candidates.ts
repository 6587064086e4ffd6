// The dogs from which each of a party picks one. They are rolled outside the campaign, and only the chosen ones join it.
import { diceStream, seedState } from '../dice/stream';
import type { Campaign } from '../model/campaign';
import type { Dog } from '../model/dog';
import type { Person } from '../model/person';
import type { Ruleset } from '../model/ruleset';
import { traitIds, type DogType, type Role, type Schooling, type Trait } from '../model/vocabulary';
import type { Chance } from '../play/play';
import { breedLooks } from './breed-looks';
import { openBreeds } from './breeds';
import { dogNameSource } from './names';
import { rollDog, typesFor } from './roll-dog';
import { school } from './schooling';
import { maxHp } from './stats';

const CANDIDATES = 3;

// prettier-ignore
const keyTraits: Record<Role, Trait> = {
  war: 'aggressiveness', guard: 'loyalty', bloodhound: 'intelligence', hunting: 'intelligence', sled: 'strength', none: 'loyalty',
};

type Stock = { type: DogType; breed: string };

/** No standard breed is made for the sled, so mongrels make up the number. */
function stockFor(role: Role, chance: Chance): Stock[] {
  const { ruleset } = chance.campaign;
  const types: DogType[] = role === 'none' ? ['companion'] : typesFor(role, chance);
  const all = types.flatMap((type) => {
    const breeds = openBreeds(type, ruleset);
    return (breeds.length ? breeds : ['']).map((breed) => ({ type, breed }));
  });
  const canPull = ({ breed }: Stock) => ['husky', 'shepherd', undefined].includes(breedLooks(breed)?.build);
  return role === 'sled' && all.some(canPull) ? all.filter(canPull) : all;
}

/** Green dogs for each person, of different breeds where there are enough, with the most promising first. */
export function rollCandidates(campaign: Campaign, people: readonly Person[], seed: number): Dog[][] {
  const { next } = diceStream(seedState(seed));
  const chance: Chance = { campaign, roll: next, pick: (items) => items[next(items.length) - 1] as never };
  const nextName = dogNameSource(chance);
  const promise = (dog: Dog) =>
    traitIds.reduce(
      (sum, trait) => sum + dog.traits[trait],
      dog.traits.intelligence + dog.traits[keyTraits[dog.role]] + maxHp(dog, campaign.ruleset),
    );
  return people.map(({ id: masterId, handles: [role = 'none' as const] }) => {
    let unused: Stock[] = [];
    return Array.from({ length: CANDIDATES }, () => {
      if (!unused.length) unused = stockFor(role, chance);
      const stock = chance.pick(unused);
      unused = unused.filter((other) => other !== stock);
      const spec = { ...stock, name: nextName(), role, masterId };
      // Nobody would offer a player the runt, so each is the better of two.
      const [first, second] = [rollDog(chance, spec, 0), rollDog(chance, spec, 0)];
      return promise(second) > promise(first) ? second : first;
    }).sort((a, b) => promise(b) - promise(a));
  });
}

/** A copy of a candidate, as it would be once schooled. */
export function schooled(candidate: Dog, schooling: Schooling, ruleset: Ruleset): Dog {
  const dog = { ...candidate, skills: [...candidate.skills] };
  school(dog, schooling, ruleset);
  return dog;
}
