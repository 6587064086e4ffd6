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
