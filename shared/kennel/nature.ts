import type { Dog } from '../model/dog';
import { attacksText } from '../ruleset/figure-words';
import { capitalised, listed } from '../words';
import { dogsWorth } from './beasts';
import { attacksOf, type Stats } from './stats';

/** What sets a beast apart from a dog, for its sheet and its card. */
export function natureOf(dog: Dog, stats: Stats): { name: string; does: string }[] {
  if (!dog.beast) return [];
  const { wildness, figures } = dog.beast;
  const attacks = attacksOf(dog, stats);
  const more = [
    figures.onHit,
    figures.immune.length && `Immune to ${listed(figures.immune)}.`,
    figures.regains && `Regains ${figures.regains} hp a round.`,
  ].filter(Boolean);
  const isPlain = attacks.length <= 1 && !attacks[0]?.special && !more.length;
  return [
    ...(isPlain
      ? []
      : [{ name: 'Attacks', does: [`${capitalised(attacksText(attacks))}.`, ...more].join(' ') }]),
    {
      name: `Wildness ${wildness}`,
      does: `Needs an animal trainer, and counts as ${dogsWorth(dog)} dogs for a handler`,
    },
  ];
}
