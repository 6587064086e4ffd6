const singulars: [RegExp, string][] = [
  [/men$/, 'man'],
  [/(?<=[lr]|ie)ves$/, 'f'],
  [/(?<=zomb|pix|nix|brown|faer)ies$/i, 'ie'],
  [/ies$/, 'y'],
  [/(?<=ss|ch|sh|x)es$/, ''],
  [/(?<![su])s$/, ''],
];

const plurals: [RegExp, string][] = [
  [/(?<!hu|sha)man$/, 'men'],
  [/(?<=[lr]|ie)f$/, 'ves'],
  [/(?<![aeiou])y$/, 'ies'],
  [/(?<=s|ch|sh|x)$/, 'es'],
];

export function singular(word: string): string {
  const found = singulars.find(([ending]) => ending.test(word));
  return found ? word.replace(...found) : word;
}

/** "Bandit" of "Bandits", "Man-at-arms" of "Men-at-arms". */
export function singleName(band: string): string {
  const [, head = band, tail = ''] = /^(.+?)((?:[ -](?:of|at|with|in)[ -]|,| \().*)$/s.exec(band) ?? [];
  return `${singular(head.replace(/^Men$/, 'Man'))}${tail}`;
}

/** One of a band, such as "Bandit 3". */
export const memberName = (band: string, number: number, single = singleName(band)): string =>
  number ? `${single} ${number}` : band;

/** "Kobolds" for several of "Kobold". A name that is plural already is left. */
export function pluralName(name: string): string {
  if (singleName(name) !== name || /[^\p{L}]$/u.test(name)) return name;
  const ending = plurals.find(([ending]) => ending.test(name));
  return ending ? name.replace(...ending) : `${name}s`;
}
