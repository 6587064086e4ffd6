import type { CutBlock } from './cut-fields';
import type { Field } from './labels';
import { isNil } from './text';

const NUMBER = /^[-+]?\d+$/;

/** Values that the figures hold in full. */
const fullyRead: Partial<Record<Field, RegExp>> = {
  ac: /^-?\d+(?: ?\[\d+\]| \(descending\))?$/,
  move: /^\d+(?:' ?\(\d+'\))?$/,
  hitDice: /^[\dd +/-]+(?:hp)?(?: ?\(\d+ ?hp\))?$/,
  level: NUMBER,
  class: /^[\p{L}-]+ ?\d+$/u,
  hp: /^(?:[\d ,;x×]|\([x×] ?\d+\)|each)+$/,
  thac0: /^-?\d+(?: ?\[[-+]?\d+\])?$/,
  bonus: NUMBER,
  attacks: NUMBER,
  // A list is kept, since there may be more figures in it than there are attacks.
  damage: /^[\dd +-]+$/,
  morale: /^\d+%?$/,
  saves: /^(?:[DWPBS]\d+ ?){5}$|^\d+$/,
  size: /^[TSMLHG]$/,
  xp: /^\d+(?:,\d{3})*(?: each)?$/,
};

/** Every field that says more than the figures hold, as it was written, and whatever had no label. */
export const keptAsText = ({ fields, written, loose }: CutBlock): string[] => [
  ...written
    .filter(
      ({ field, text }) => !(fullyRead[field]?.test(fields[field] ?? '') || isNil(fields[field] ?? text)),
    )
    .map(({ text }) => text),
  ...loose,
];
