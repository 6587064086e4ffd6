import { parseDice } from '../dice/notation';
import { shownThac0, thac0Label } from '../kennel/armour';
import { saveNames } from '../kennel/stats';
import type { Preset } from '../model/effect';
import { groupIds, sizeIds, sizeNames } from '../model/figure-vocabulary';
import type { Ruleset } from '../model/ruleset';
import { lastsText, workingsText } from '../ruleset/effect-words';
import { hitDiceWords } from '../ruleset/hit-dice';
import { capitalised, figure, signed } from '../words';
import { classesOf, hitDiceSteps, levelSpans, moraleCauses } from './table-steps';

export const classTable = ({ classes, house }: Ruleset) => [
  ['Group', 'Classes', house.ascendingAc ? 'Attack rises by' : 'THAC0 falls by', 'Levels to each step'],
  ...groupIds.map((id) => [capitalised(id), capitalised(classesOf(id)), classes[id].by, classes[id].every]),
];

export const saveTable = ({ classes }: Ruleset) => [
  ['Group and level', ...saveNames],
  ...groupIds.flatMap((id) =>
    levelSpans(id).map((span, row) => [`${capitalised(id)} ${span}`, ...(classes[id].saves[row] ?? [])]),
  ),
];

/** Both editions, a column pair each, since their rows begin at different hit dice. */
export function monsterTable(ruleset: Ruleset) {
  const cells = (table: 'thac0' | 'firstEditionThac0', row: number) => {
    const thac0 = ruleset.monsters[table][row];
    return [hitDiceSteps(table)[row] ?? '', thac0 === undefined ? '' : shownThac0(thac0, ruleset)];
  };
  const label = thac0Label(ruleset);
  return [
    ['From HD, 2nd edition', label, 'From HD, 1st edition', label],
    ...ruleset.monsters.firstEditionThac0.map((_, row) => [
      ...cells('thac0', row),
      ...cells('firstEditionThac0', row),
    ]),
  ];
}

export const experienceTable = ({ monsters }: Ruleset) => [
  ['From HD', 'XP'],
  ...hitDiceSteps('xp').map((step, row) => [step, figure(monsters.xp[row] ?? 0)]),
];

export const moraleTable = ({ morale }: Ruleset) => [
  ['The band', 'Morale'],
  ...moraleCauses.map(([cause, words]) => [words, signed(morale[cause])]),
];

export const meleeTable = ({ missiles }: Ruleset) => [
  ['Size', 'Counts as'],
  ...sizeIds.map((size) => {
    const halves = missiles.halves[size];
    return [capitalised(sizeNames[size]), halves % 2 ? `${halves > 1 ? (halves - 1) / 2 : ''}½` : halves / 2];
  }),
];

/** Every other effect is ours or the GM's, and must not be credited to the host game. */
const hostEffects = ['Blessed', 'Magic sleep', 'Paralysed', 'Held', 'Stunned', 'Prone'];

function doesText(preset: Preset): string {
  const does = capitalised(workingsText(preset)) || 'Only a reminder';
  if (!preset.affects) return does;
  const { dice, immuneFrom } = preset.affects;
  return `${does}. It takes ${dice} hit dice of creatures, the weakest first and with no save; those of ${hitDiceWords(parseDice(immuneFrom))} or more are immune`;
}

export const effectTable =
  (origin: 'G' | 'R') =>
  ({ effects }: Ruleset) => [
    ['Effect', 'Does', 'Lasts'],
    ...effects
      .filter(({ name }) => hostEffects.includes(name) === (origin === 'G'))
      .map((preset) => [preset.name, doesText(preset), capitalised(lastsText(preset))]),
  ];
