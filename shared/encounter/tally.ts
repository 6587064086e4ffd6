// What a forecast counts, and the figures that follow from it.
import type { Id } from '../model/fields';

/** Counts over the fights rolled so far. */
export interface Tally {
  fights: number;
  wins: number;
  losses: number;
  /** Fights that went on too long, or left neither side standing. */
  undecided: number;
  /** Fights in which a dog of the party bit its own side, and all such bites. */
  friendlyFights: number;
  friendlyBites: number;
  /** By the number of rounds that a fight took. */
  rounds: number[];
  /** For each of the party's dogs that is standing now. */
  falls: { id: Id; name: string; fights: number }[];
  /** One for each creature standing at the start of each round: the measure of the work done. */
  combatantRounds: number;
}

/** Half the width of a 95% interval, by Agresti and Coull's method, which stays honest near 0 and 1. */
export function marginOf(hits: number, fights: number): number {
  const chance = (hits + 2) / (fights + 4);
  return 1.96 * Math.sqrt((chance * (1 - chance)) / (fights + 4));
}

export function meanRounds({ rounds, fights }: Tally): { mean: number; margin: number } {
  const mean = rounds.reduce((sum, times, length) => sum + times * length, 0) / fights;
  const variance = rounds.reduce((sum, times, length) => sum + times * (length - mean) ** 2, 0) / fights;
  return { mean, margin: 1.96 * Math.sqrt(variance / fights) };
}

/** Of several runs of one forecast. */
export const sumOfTallies = (tallies: Tally[]): Tally =>
  tallies.reduce((sum, more) => ({
    fights: sum.fights + more.fights,
    wins: sum.wins + more.wins,
    losses: sum.losses + more.losses,
    undecided: sum.undecided + more.undecided,
    friendlyFights: sum.friendlyFights + more.friendlyFights,
    friendlyBites: sum.friendlyBites + more.friendlyBites,
    rounds: sum.rounds.map((times, length) => times + (more.rounds[length] ?? 0)),
    falls: sum.falls.map((fall, dog) => ({ ...fall, fights: fall.fights + (more.falls[dog]?.fights ?? 0) })),
    combatantRounds: sum.combatantRounds + more.combatantRounds,
  }));
