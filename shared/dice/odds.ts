import Fraction from 'fraction.js';
import { faces, type Dice } from './notation';

/** The chance of each of some results. */
export type Spread<Result> = Map<Result, Fraction>;

export const certain = <Result>(result: Result): Spread<Result> => new Map([[result, new Fraction(1)]]);

export function addChance<Result>(spread: Spread<Result>, result: Result, chance: Fraction): void {
  spread.set(result, spread.get(result)?.add(chance) ?? chance);
}

/** Of the sum of two results that do not depend on each other. */
export function sumSpread(a: Spread<number>, b: Spread<number>): Spread<number> {
  const sums: Spread<number> = new Map();
  for (const [x, ofX] of a) for (const [y, ofY] of b) addChance(sums, x + y, ofX.mul(ofY));
  return sums;
}

export function diceSpread({ count, sides, bonus }: Dice): Spread<number> {
  const die = new Map(faces(1, sides).map((face) => [face, new Fraction(1, sides)]));
  return faces(1, count).reduce((sum) => sumSpread(sum, die), certain(bonus));
}

/** The sum of each result's chance times its `weight`, which may be just whether it counts. */
export const chanceOf = <Result>(
  spread: Spread<Result>,
  weight: (result: Result) => Fraction | boolean = () => true,
): Fraction =>
  [...spread].reduce((sum, [result, chance]) => {
    const share = weight(result);
    return share === false ? sum : sum.add(share === true ? chance : chance.mul(share));
  }, new Fraction(0));
