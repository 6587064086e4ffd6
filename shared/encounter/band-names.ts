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

/** One of a band: "Bandit 3" of "Bandits", "Man-at-arms 2" of "Men-at-arms". */
export function memberName(band: string, number: number): string {
  if (!number) return band;
  const [, head = band, tail = ''] = /^(.+?)((?:[ -](?:of|at|with|in)[ -]|,| \().*)$/s.exec(band) ?? [];
  return `${singular(head.replace(/^Men$/, 'Man'))}${tail} ${number}`;
}

/** "Kobolds" for several of "Kobold". A name that is plural already is left. */
export function pluralName(name: string): string {
  if (memberName(name, 1) !== `${name} 1` || /[^\p{L}]$/u.test(name)) return name;
  const ending = plurals.find(([ending]) => ending.test(name));
  return ending ? name.replace(...ending) : `${name}s`;
}
