import type { Dice } from '../dice/notation';
import { classGroups, MOST_LEVELS, type ClassId } from '../model/figure-vocabulary';
import { within } from './numbers';

export interface Classed {
  class: ClassId;
  level: number;
}

/** Words first, then the short forms. The basic game's dwarves, elves and halflings fight as fighters. */
const spellings: Record<ClassId, [string, string]> = {
  fighter: [
    'fighter|fighting[ -]man|warrior|cavalier|barbarian|dwarf|elf|halfling',
    'Ftr|Fgt|Cav|Bar|Dw|F|E',
  ],
  paladin: ['paladin', 'Pal|Pa'],
  ranger: ['ranger', 'Rgr|Rng|R'],
  cleric: ['cleric|priest(?:ess)?|shaman', 'Clr|Cl|Pr|P|C'],
  druid: ['druid', 'Drd|Dr|D'],
  monk: ['monk', 'Mnk|Mk'],
  thief: ['thief|thieve|rogue', 'Thf|Th|T'],
  assassin: ['assassin', 'Asn|A'],
  bard: ['bard', 'Brd|B'],
  mage: [
    'magic[ -]?user|mage|wizard|necromancer|conjurer|enchanter|invoker|diviner|abjurer|transmuter',
    'M-?U|Wiz|Mag|W|M',
  ],
  illusionist: ['illusionist', 'Ill|I'],
};

const WORD = `(?:${Object.values(spellings)
  .map(([words]) => words)
  .join('|')})s?`;
const SHORT = `(?:${Object.values(spellings)
  .map(([, short]) => short)
  .join('|')})`;
const LEVEL = '(?:level|lvl|lv)\\.?';
const ONE = [
  `\\d{1,2}(?:st|nd|rd|th)?[ -]${LEVEL} (?:(?:human|half-elf|half-orc|elf|elven|dwarf|dwarven|gnome|halfling|male|female) )*${WORD}`,
  `${LEVEL} \\d{1,2} ${WORD}`,
  `${WORD}[:,]? ?(?:${LEVEL}:? )?\\d{1,2}`,
  `(?:${SHORT}|(?:Ftr|Clr|Thf|M-?U|Wiz|Pal|Rgr|Drd|Ill|[FCT]) )\\d{1,2}`,
  `(?:0|zero)(?:th)?[ -]${LEVEL}|${LEVEL} 0|normal (?:man|men|human)|NM`,
].join('|');

/**
 * The pattern of a class and level, or of several: "C4", "3rd-level thief", "F4/MU3". It ignores letter case.
 * A counted repeat such as `{0,2}` would be unrolled, and take half a second to compile.
 */
export const CLASS = `(?<![\\p{L}\\d])(?:${ONE})(?:/(?:${ONE}))*(?![\\p{L}\\d]|[-+]\\d)`;
const ANY_CLASS = new RegExp(CLASS, 'iu');

const matchers = Object.entries(spellings).map(
  ([id, [words, short]]) =>
    [
      id as ClassId,
      new RegExp(`(?:${words})s?(?:[:, ]*(?:${LEVEL}:? )?\\d+)?$|^(?:${short}) ?\\d`, 'i'),
    ] as const,
);

/** Every class of the first creature that the text speaks of. */
export function readClasses(text: string): Classed[] {
  return (ANY_CLASS.exec(text)?.[0].split('/') ?? []).map((one) => ({
    class: matchers.find(([, matcher]) => matcher.test(one))?.[0] ?? 'fighter',
    level: within('The level', Number(/\d+/.exec(one)?.[0] ?? 0), 0, MOST_LEVELS),
  }));
}

/** The die, the last level that brings one, and the points for each level after it. */
const classDice = { warrior: [10, 9, 3], priest: [8, 9, 2], rogue: [6, 10, 2], wizard: [4, 10, 1] } as const;

export function classHitDice({ class: id, level }: Classed): Dice {
  if (!level) return { count: 1, sides: 6, bonus: 0 };
  const [sides, most, after] = classDice[classGroups[id]];
  return { count: Math.min(level, most), sides, bonus: Math.max(0, level - most) * after };
}
