import { totalModifier } from './modifiers';
import { faces } from '../dice/notation';
import type { Dog } from '../model/dog';
import type { Ruleset } from '../model/ruleset';
import type { Chance } from '../play/play';
import { rolledHp } from './stats';
import { baseOf } from './base-figures';

/** A die is rolled once, the first time it is needed. Returns whether any was. */
export function rollMissingHitDice(play: Chance, dog: Dog, why = 'Hit die'): boolean {
  const { count, sides } = baseOf(dog, play.campaign.ruleset).dice;
  const missing = count - dog.hitDice.length;
  for (let die = 0; die < missing; die++) dog.hitDice.push(play.roll(sides, why));
  return missing > 0;
}

/** Finds hit dice that give a typed total, so that it follows later changes. One out of their reach is an override. */
export function fitHitDice(dog: Dog, hp: number, ruleset: Ruleset): void {
  const { count, sides } = baseOf(dog, ruleset).dice;
  const grown = dog.stage === 'pup' ? 2 * hp : hp;
  const total = Math.min(count * sides, Math.max(count, grown - totalModifier('hp', dog, ruleset)));
  dog.hitDice = faces(0, count - 1).map((die) => Math.floor((total + die) / count));
  if (rolledHp(dog, ruleset) !== hp) dog.overrides.hp = hp;
}
