import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus, xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

/** A campaign's one run of random numbers. Its state is saved, so an undone roll comes up the same. */
export interface DiceStream {
  next(sides: number): number;
  state(): number[];
}

export function seedState(seed: number): number[] {
  const generator = xoroshiro128plus(seed);
  // Neighbouring seeds begin with patterned numbers.
  generator.jump();
  return [...generator.getState()];
}

export function diceStream(state: readonly number[]): DiceStream {
  const generator = xoroshiro128plusFromState(state);
  return { next: (sides) => uniformInt(generator, 1, sides), state: () => [...generator.getState()] };
}

/** Quicker dice for a forecast. They scale where the campaign's divide, which is uneven by one part in millions. */
export function forecastDice(seed: number): DiceStream['next'] {
  const generator = xoroshiro128plusFromState(seedState(seed));
  return (sides) => (((generator.next() >>> 2) * sides) / 2 ** 30 + 1) | 0;
}
