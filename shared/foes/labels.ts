// The labels of a stat block's fields, and how to tell them from ordinary words.

import { CLASS } from './read-class';
import { masked } from './text';

/** Where one spelling begins another, the longer comes first. */
const spellings = {
  rankedXp: '(?:Challenge Level|Level|CL|Lvl) ?/ ?X\\.?P\\.?(?: Value)?',
  ac: 'Armou?r Class|AC|AAC',
  move: 'Move(?:ment)?(?: Rate)?|Speed|MV',
  hitDice: 'Hit Di[cs]?e|HD',
  level: 'Level|Lvl',
  hp: 'Hit Points|hps?',
  thac0: 'THAC[0OØ]|To Hit AC ?0',
  bonus: 'Attack Bonus|BAB|AB',
  specialAttacks: 'Special Attacks?|SA',
  defences: 'Special Defen[cs]es?|SD',
  special: 'Special(?: Abilities| Qualities)?|SQ|SP',
  damage:
    'Damage(?: ?/ ?Attacks?| per Attack)?|Dmg|Dam|DG|D(?![:.]? ?\\d+,? W)(?=[:.]? (?:\\d|d\\d|by|nil|paraly|poison|special))',
  attacks: '(?:No\\.?|Number|#) ?(?:of )?Attacks|# ?ATT?K?S?|Attacks?|Atks?|Atts?|AT',
  morale: 'Morale|ML',
  saves: 'Saves? As|Saving Throws?|Saves?|SV',
  size: 'Size|SZ',
  xp: 'X\\.?P\\.?(?: Value)?|Experience(?: Points)?|EXP',
  class: 'Class',
  // These are kept only as text.
  frequency: 'Frequency',
  terrain: 'Climate ?/ ?Terrain',
  appearing: '(?:No\\.?|Number|#) ?(?:Appearing|Encountered|Enc\\.?|App\\.?)|NA',
  treasure: 'Treasure(?: Type)?|Hoard Class|TT',
  other:
    'Alignment|Intelligence|Magic Resistance|Organi[sz]ation|Activity Cycle|Diet|% in Lair|Lair Probability|Psionic Ability|Attack/Defen[cs]e Modes|AL|SW|MR|Int',
};

export type Field = keyof typeof spellings;

export interface Label {
  field: Field;
  /** As it is written. A class and level need none. */
  word: string;
  start: number;
  /** Where its value begins. */
  end: number;
  colon: boolean;
  /** A number follows it. */
  figured: boolean;
}

const fields = Object.keys(spellings) as Field[];
const ANY = fields
  .map((field) => `(?<${field}>${spellings[field].replaceAll(/ (?![?(])/g, '\\s')})`)
  .join('|');
const LABEL = new RegExp(
  `(?<=(?:^|[;,:\\n]) ?)(?=${CLASS} ?(?:[;,(\\n]|$|AC\\b|hp\\b))(?<bare>)|(?<![\\p{L}\\d#/-])(?:${ANY})(?![\\p{L}'’]|-\\p{L})\\.?(?<colon> ?[:=])? ?`,
  'giu',
);
const WHOLE_LABEL = new RegExp(`^(?:${ANY}|D)\\.?:?$`, 'iu');

/** The figures that mark a text as a stat block. */
const CORE: Field[] = ['ac', 'hitDice', 'hp', 'move', 'thac0', 'damage'];
export const isCore = ({ field, figured }: Label): boolean => figured && CORE.includes(field);

export const fieldNamed = (text: string): Field | undefined => {
  const groups = WHOLE_LABEL.exec(text)?.groups;
  return groups && (fields.find((field) => groups[field]) ?? 'damage');
};

function isLabel({ word, colon, figured, field }: Label, before: string, after: string): boolean {
  if (colon) return true;
  if (/^(?:[;,/)]|\.(?: |$))/.test(after)) return false;
  const capital = /[A-Z#%]/.test(word);
  const opens = /(?:^|[;|\n]) ?$/.test(before);
  if (field === 'saves' && /^(?:vs|v\.|versus|or|at|for|against|to|[-+] ?\d)/i.test(after)) return false;
  if (/^at$/i.test(word)) return /^\d/.test(after) && (capital || opens);
  if (opens) return true;
  const parted = /[,:.] ?$/.test(before);
  if (word.replaceAll('.', '').length > 5 || /^(?:move|speed|level|class|size|saves?|diet)$/i.test(word))
    return capital ? figured || (parted && !/: ?$/.test(before)) || field === 'saves' : parted && figured;
  if (/^(?:ac|hd|hps?|mv|ml|xp|thac.)$/i.test(word)) return figured || parted;
  return capital || parted || /^(?:sv|sz|dmg|atk|att)$/.test(word);
}

/** A label inside brackets is a remark, as in "AC 5 (AC 6 from behind)". */
export function findLabels(text: string): Label[] {
  const plain = masked(text);
  return [...plain.matchAll(LABEL)].flatMap(({ index: start, groups = {}, 0: found }) => {
    const field = fields.find((field) => groups[field]) ?? 'class';
    const end = start + found.length;
    const after = plain.slice(end, end + 12);
    const figured = /^\n?(?:[-+<] ?|d)?\d/.test(after);
    const label = { field, word: groups[field] ?? '', start, end, colon: Boolean(groups.colon), figured };
    return !found || isLabel(label, plain.slice(Math.max(0, start - 2), start), after) ? [label] : [];
  });
}

/** Where the name ends: at a colon that a label follows, or else at the first label with a figure. -1 if neither. */
export function headLength(text: string, labels = findLabels(text)): number {
  const figureAt = labels.find(isCore)?.start ?? Infinity;
  const afterColon = labels.find(
    ({ start }) => start <= figureAt && /:\s?$/.test(text.slice(Math.max(0, start - 2), start)),
  );
  if (afterColon) return text.lastIndexOf(':', afterColon.start);
  return figureAt === Infinity ? -1 : figureAt;
}
