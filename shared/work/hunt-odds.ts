import Fraction from 'fraction.js';
import { parseDice } from '../dice/notation';
import { addChance, certain, chanceOf, diceSpread, type Spread } from '../dice/odds';
import { oddsOfFaces } from '../encounter/order-odds';
import { checkOdds } from '../kennel/checks';
import type { Hunt } from '../model/work';
import { moveOf, type Field } from './field';
import { checksLeft, huntNoses, huntPacks, sendings } from './hunt';
import { leadNose } from './nose';
import { betterCourse, freshRun } from './race';

const ONE = new Fraction(1);

/** The chance that the lead dog finds game with the checks that are left today. */
export function findOdds(field: Field<Hunt>): Fraction {
  const nose = leadNose(field, huntNoses(field));
  return nose ? ONE.sub(ONE.sub(checkOdds(nose.check)).pow(checksLeft(field))) : new Fraction(0);
}

/** By the slowest move and the weakest Strength among the dogs that go in. It is empty text if none does. */
function packSpread(field: Field<Hunt>): Spread<string> {
  let packs = certain('');
  for (const { dogs, faces } of sendings(field)) {
    const { right } = oddsOfFaces(faces);
    for (const some of field.campaign.ruleset.house.dicePerDog ? dogs.map((dog) => [dog]) : [dogs]) {
      const next: Spread<string> = new Map();
      for (const [pack, chance] of packs) {
        const [move = Infinity, strength = Infinity] = pack ? pack.split(' ').map(Number) : [];
        const joined = [
          Math.min(move, ...some.map(moveOf)),
          Math.min(strength, ...some.map(({ dog }) => dog.strength)),
        ];
        addChance(next, joined.join(' '), chance.mul(right));
        addChance(next, pack, chance.mul(ONE.sub(right)));
      }
      packs = next;
    }
  }
  return packs;
}

/** The chance that any dog goes in at a quarry that has been found. */
export const sendOdds = (field: Field<Hunt>): Fraction => chanceOf(packSpread(field), (pack) => pack !== '');

/** The chance that a quarry that has been found is run down, if the dogs push whenever that is the better course. */
export function runDownOdds(field: Field<Hunt>): Fraction {
  const { ruleset } = field.campaign;
  const starts = diceSpread(parseDice(ruleset.hunt.startDice));
  const packs = huntPacks(field, []);
  return chanceOf(packSpread(field), (pack) => {
    const [move, strength] = pack.split(' ').map(Number) as [number, number];
    const race = { ...packs, party: { ...packs.party, move, strength } };
    return (
      pack !== '' &&
      chanceOf(starts, (start) => betterCourse(freshRun(start * ruleset.hunt.startYards), race, ruleset).odds)
    );
  });
}
