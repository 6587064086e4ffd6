import type { Dog } from '../model/dog';
import type { Ruleset } from '../model/ruleset';
import { traitsFrom, type DogType, type Trait, type Traits } from '../model/vocabulary';
import type { Play } from '../play/play';
import { skillLabel } from '../ruleset/find-skill';
import { listed } from '../words';
import { pickBreed } from './breeds';
import { clampScore } from './modifiers';
import { knows, setInbornSkills } from './skills';
import { suggestTemperament } from './temperament';
import { restage } from './age';

/** What is added to a trait's die: its type's bonus, less a beast's wildness from its Loyalty. */
export const traitBonus = (dog: Pick<Dog, 'type' | 'beast'>, trait: Trait, ruleset: Ruleset): number =>
  dog.beast ? (trait === 'loyalty' ? -dog.beast.wildness : 0) : ruleset.types[dog.type].bonus[trait];

/** A temperament that the GM has not touched follows the traits. */
function setTraits(dog: Dog, traits: Traits): void {
  if (dog.temperament === suggestTemperament(dog.traits, dog.beast))
    dog.temperament = suggestTemperament(traits, dog.beast);
  dog.traits = traits;
}

export function setTraitRoll(dog: Dog, trait: Trait, roll: number, ruleset: Ruleset): void {
  dog.rolls[trait] = roll;
  setTraits(dog, { ...dog.traits, [trait]: clampScore(roll + traitBonus(dog, trait, ruleset)) });
}

function changeType(play: Play, dog: Dog, type: DogType): void {
  if (type === dog.type || dog.beast) return;
  const { ruleset } = play.campaign;
  const { bonus } = ruleset.types[type];
  const knewDuty = knows(dog, dog.duty);
  dog.type = type;
  dog.breed = pickBreed(play, type);
  setTraits(
    dog,
    traitsFrom((trait) => clampScore(dog.rolls[trait] + bonus[trait])),
  );
  setInbornSkills(dog, ruleset);
  restage(dog, play.campaign);
  if (dog.duty !== 'none' && knewDuty && !knows(dog, dog.duty)) dog.duty = 'none';
}

/** Returns what that does to their inborn skills, as the end of a label: ", losing Tracking, gaining Retrieve". */
export function changeTypes(play: Play, dogs: Dog[], type: DogType): string {
  const [lost, gained] = [new Set<string>(), new Set<string>()];
  for (const dog of dogs) {
    const skills = () => dog.skills.map((known) => skillLabel(known, play.campaign.ruleset));
    const before = skills();
    changeType(play, dog, type);
    const after = skills();
    for (const skill of before) if (!after.includes(skill)) lost.add(skill);
    for (const skill of after) if (!before.includes(skill)) gained.add(skill);
  }
  return Object.entries({ losing: lost, gaining: gained })
    .map(([verb, skills]) => (skills.size ? `, ${verb} ${listed([...skills])}` : ''))
    .join('');
}
