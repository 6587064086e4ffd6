const singulars: [RegExp, string][] = [
  [/men$/, 'man'],
  [/(?<=[lr]|ie)ves$/, 'f'],
  [/(?<=zomb|pix|nix|brown|faer)ies$/i, 'ie'],
  [/ies$/, 'y'],
  [/(?<=ss|ch|sh|x)es$/, ''],
  [/(?<![su])s$/, ''],
];

function singular(word: string): string {
  const found = singulars.find(([ending]) => ending.test(word));
  return found ? word.replace(...found) : word;
}

/** One of a band: "Bandit 3" of "Bandits", "Man-at-arms 2" of "Men-at-arms". */
export function memberName(band: string, number: number): string {
  if (!number) return band;
  const [, head = band, tail = ''] = /^(.+?)((?:[ -](?:of|at|with|in)[ -]|,| \().*)$/s.exec(band) ?? [];
  return `${singular(head.replace(/^Men$/, 'Man'))}${tail} ${number}`;
}
