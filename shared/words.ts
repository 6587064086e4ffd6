export const figure = (value: number): string =>
  Math.abs(value) < 1000 ? String(value) : String(value).replace(/(?<!\.\d*)\B(?=(\d{3})+\b)/g, ',');

export const count = (amount: number, one: string, many = `${one}s`): string =>
  `${figure(amount)} ${amount === 1 ? one : many}`;

export const signed = (value: number): string => (value < 0 ? `${value}` : `+${value}`);

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const percent = (chance: { valueOf(): number }): string => `${Math.round(chance.valueOf() * 100)}%`;

/** "Rex, Fang and Brutus"; past `most`, "Rex, Fang and 198 more". */
export function listed(names: readonly string[], most = Infinity): string {
  const shown =
    names.length > most ? [...names.slice(0, most - 1), `${figure(names.length - most + 1)} more`] : names;
  return shown.length < 2 ? shown.join('') : `${shown.slice(0, -1).join(', ')} and ${shown.at(-1)}`;
}

export const listedNames = (named: readonly { name: string }[], most: number): string =>
  listed(
    named.map(({ name }) => name),
    most,
  );

/** "Rex" for one, "3 dogs" for several. */
export const nameOrCount = (named: readonly { name: string }[], one: string, many?: string): string =>
  named.length === 1 && named[0] ? named[0].name : count(named.length, one, many);

/** A run of die faces: "1-5", "6" or "none". */
export const faceRange = (faces: readonly number[]): string =>
  faces.length > 1 ? `${faces[0]}-${faces.at(-1)}` : String(faces[0] ?? 'none');

/** Text as it is compared in a search: no case, accents or stray spaces. */
export const folded = (text: string): string =>
  text
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .replace(/\s{2,}|[^\S ]/g, ' ')
    .trim()
    .toLowerCase();
