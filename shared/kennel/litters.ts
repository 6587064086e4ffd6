import Fraction from 'fraction.js';
import { faces, parseDice } from '../dice/notation';
import { rollDice } from '../dice/roller';
import { checkDogLimit } from '../limits';
import type { Campaign } from '../model/campaign';
import type { Dog } from '../model/dog';
import { onRecord } from '../model/known';
import type { Ruleset } from '../model/ruleset';
import { traitsFrom, YEAR_DAYS, type Trait } from '../model/vocabulary';
import type { Play } from '../play/play';
import { copyOf } from '../play/state';
import { capitalised, count, listed } from '../words';
import { clampScore } from './modifiers';
import { dogNameSource } from './names';
import { createDog } from './new-dog';
import { areCloseKin } from './pedigree';

type Parent = Pick<Dog, 'type' | 'breed' | 'rolls'>;

export function breedOfPups(dam: Parent, sire: Parent | null): Pick<Dog, 'type' | 'breed'> {
  if (dam.type !== sire?.type) return { type: 'mongrel', breed: '' };
  return { type: dam.type, breed: dam.breed === sire.breed ? dam.breed : '' };
}

/** The exact chance of each final score from 1 to 10. */
export function pupOdds(dam: Parent, sire: Parent, trait: Trait, ruleset: Ruleset): Fraction[] {
  const bonus = ruleset.types[breedOfPups(dam, sire).type].bonus[trait];
  const rolls = faces(1, 10).flatMap((fresh) => [dam.rolls[trait], sire.rolls[trait], fresh]);
  return faces(1, 10).map(
    (score) => new Fraction(rolls.filter((roll) => clampScore(roll + bonus) === score).length, rolls.length),
  );
}

/** What is unwise about a mating. */
export function matingWarnings({ info, ruleset }: Campaign, dam: Dog, sire: Dog): string[] {
  const due = info.day + ruleset.life.gestationDays;
  return [
    areCloseKin(dam, sire) && `${dam.name} and ${sire.name} are close kin.`,
    ...[dam, sire].map(({ name, stage }) => stage === 'pup' && `${name} is only a pup.`),
    dam.stage === 'old' && `${dam.name} is old.`,
    dam.lastLitter !== undefined &&
      due - dam.lastLitter < YEAR_DAYS &&
      `It would be ${dam.name}’s second litter within a year.`,
  ].filter((warning) => warning !== false);
}

/** A dam that is being edited has her litter today. Returns the pups. */
export function whelp(play: Play, dam: Dog): Dog[] {
  const { campaign } = play;
  const { sire = null, pedigree = [] } = dam.litter ?? {};
  const nextName = dogNameSource(play);
  const names = Array.from(
    { length: rollDice(play, parseDice(campaign.ruleset.life.litter), 'Pups') },
    nextName,
  );
  checkDogLimit(campaign.dogs.size + names.length);
  play.log({
    text: `${dam.name} has ${count(names.length, 'pup')}: ${listed(names)}.`,
    rule: 'litters',
    ...onRecord(campaign, dam),
  });
  delete dam.litter;
  dam.lastLitter = campaign.info.day;
  return names.map((name) => {
    const rolls = traitsFrom((trait) => {
      const parent = [dam, sire, null][
        Math.floor((play.roll(6, `${capitalised(trait)}: from dam, sire or neither`) - 1) / 2)
      ];
      return parent?.rolls[trait] ?? play.roll(10, capitalised(trait));
    });
    const spec = {
      name,
      ...breedOfPups(dam, sire),
      role: 'none' as const,
      rolls,
      age: 0,
      masterId: dam.masterId,
      revealed: dam.revealed,
    };
    return Object.assign(createDog(play, spec, 'is born'), { pedigree: copyOf(pedigree) });
  });
}
