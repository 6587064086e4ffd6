import { usualSpecials } from '../model/ordinary';
import type { Attack } from '../model/stat-block';
import { defaultRuleset } from '../ruleset/default';
import { derivedFigures } from '../ruleset/figures';
import { readFoes, type Foes } from './read-foes';
import type { UsualSpecial } from './read-specials';

export interface StatLine extends Foes {
  thac0: number;
  attacks: (Attack & { effect: UsualSpecial | null })[];
}

const effectOf = ({ special }: Attack) =>
  special && special.name in usualSpecials ? (special.name as UsualSpecial) : null;

/** `readFoes` for the package's users, with THAC0 worked out and each attack's special named. */
export const readStatLines = (text: string, ruleset = defaultRuleset): StatLine[] =>
  readFoes(text, ruleset).map((foes) => ({
    ...foes,
    thac0: derivedFigures(foes, ruleset).thac0,
    attacks: foes.attacks.map((attack) => ({ ...attack, effect: effectOf(attack) })),
  }));
