import type { Dog } from '../model/dog';
import type { Ruleset } from '../model/ruleset';
import { traitsFrom, type DogType, type Trait, type Traits } from '../model/vocabulary';
import type { Play } from '../play/play';
import { pickBreed } from './breeds';
import { clampScore } from './modifiers';
import { setInbornSkills } from './skills';
import { suggestTemperament } from './temperament';

/** A temperament that the GM has not touched follows the traits. */
function setTraits(dog: Dog, traits: Traits): void {
  if (dog.temperament === suggestTemperament(dog.traits)) dog.temperament = suggestTemperament(traits);
  dog.traits = traits;
}

export function setTraitRoll(dog: Dog, trait: Trait, roll: number, ruleset: Ruleset): void {
  dog.rolls[trait] = roll;
  setTraits(dog, { ...dog.traits, [trait]: clampScore(roll + ruleset.types[dog.type].bonus[trait]) });
}

export function changeType(play: Play, dog: Dog, type: DogType): void {
  if (type === dog.type) return;
  const { ruleset } = play.campaign;
  const { bonus, shortest, tallest } = ruleset.types[type];
  dog.type = type;
  dog.breed = pickBreed(play, type);
  dog.hands = Math.min(tallest, Math.max(shortest, dog.hands));
  setTraits(
    dog,
    traitsFrom((trait) => clampScore(dog.rolls[trait] + bonus[trait])),
  );
  setInbornSkills(dog, ruleset);
}
