// What the twenty keys of a face pad show for a die, and what pressing one does.

export const PAD_KEYS = 20;
const ROW = 10;

/** How much of a large die's face has been given. The top row takes each place above the units in turn. */
export interface Reading {
  place: number;
  /** The sum of the places above `place`. */
  above: number;
  tens?: number;
  units?: number;
}

export interface PadKey {
  label: string;
  good: boolean;
  /** Only for a key that gives part of a face. */
  chosen?: boolean;
  /** A whole face, or the reading so far. */
  gives: number | Reading;
}

const highestPlace = (sides: number) => 10 ** (String(sides - 1).length - 1);

export const freshReading = (sides: number): Reading => ({ place: highestPlace(sides), above: 0 });

/** Undefined for a key that this die has no use for. */
export function padKey(
  index: number,
  sides: number,
  good: Set<number>,
  reading: Reading,
): PadKey | undefined {
  if (sides <= PAD_KEYS)
    return index < sides
      ? { label: String(index + 1), good: good.has(index + 1), gives: index + 1 }
      : undefined;

  // Percentile dice show their hundred as noughts.
  const faceOf = (sum: number) => (sum === 0 && sides === highestPlace(sides) * 10 ? sides : sum);
  const { place, above } = reading;
  const isUnit = index >= ROW;
  const value = isUnit ? index - ROW : index * place;
  const label = isUnit ? String(value) : String(value).padStart(String(place).length, '0');
  if (!isUnit && above + value > sides) return undefined;
  if (!isUnit && place > 10)
    return {
      label,
      good: false,
      chosen: false,
      gives: { ...reading, place: place / 10, above: above + value },
    };

  const next = { ...reading, [isUnit ? 'units' : 'tens']: value };
  const chosen = value === (isUnit ? reading.units : reading.tens);
  const { tens, units } = next;
  if (tens === undefined) return { label, good: false, chosen, gives: next };
  if (units === undefined) {
    const isGood = (_: unknown, unit: number) => good.has(faceOf(above + tens + unit));
    return { label, good: Array.from({ length: ROW }, isGood).every(Boolean), chosen, gives: next };
  }
  const face = faceOf(above + tens + units);
  return face >= 1 && face <= sides ? { label, good: good.has(face), chosen, gives: face } : undefined;
}
