// Special attacks and defences, from the words that name them.

import { usualSpecials } from '../model/ordinary';
import type { Attack, Special } from '../model/stat-block';
import { within } from './numbers';
import type { Reading } from './reading';
import { isNil, splitOutside, trimmed } from './text';

export type UsualSpecial = keyof typeof usualSpecials;

const specialWords: Record<UsualSpecial, RegExp> = {
  paralysis: /\bparaly\w*/i,
  poison: /\b(?:poison|venom)\w*/i,
  disease: /\bdisease\w*/i,
  petrification: /\bpetrif\w*|\b(?:turns? (?:\w+ )?)?to stone/i,
  web: /\bweb(?:s|bing)?\b/i,
};
const usualNames = Object.keys(specialWords) as UsualSpecial[];

/** The first of the usual special attacks that a text names, with the modifier and the chance that it gives. */
export function specialIn(text: string): Special | null {
  const name = usualNames.find((name) => specialWords[name].test(text));
  if (!name) return null;
  const [, after, before, alone] =
    /\bsav(?:e|ing)[^+\d;)-]{0,30}([+-] ?\d+)|(?<!\d)([+-] ?\d+) (?:\w+ ){0,3}sav|\(([+-]\d+)\)/i.exec(
      text,
    ) ?? [];
  const [, oneIn, perCent] = /\b(?:1|one)(?: \w+)?[ -]in[ -](\d+)|(\d+) ?%/i.exec(text) ?? [];
  const chance = Number(oneIn ?? Math.round(100 / Number(perCent ?? 100)));
  return {
    ...usualSpecials[name],
    modifier: within(
      'A save’s modifier',
      Number((after ?? before ?? alone ?? '0').replace(' ', '')) || 0,
      -20,
      20,
    ),
    oneIn: Math.min(100, Math.max(1, chance)),
  };
}

/** "Immune to sleep, hold and charm" runs to the end of its list. */
const IMMUNITY =
  /\b(?:immun(?:e|ity|ities)(?: to|:)|(?:unaffected|not affected) by) (?:(?! and )(?:e\.g\.|[^.;])){1,200}(?: and [^.;,]{1,60})?/gi;
const REGENERATION =
  /\b(?:regenerat\w*|regen\b|regains)[^\d.;,]{0,24}(\d+)(?![\dd-])(?![^.;,]{0,20}(?:turn|hour|day))/i;
const DEFENCE =
  /regenerat|regains|resist|immun|(?:weapons?|magic|silver|better) (?:\w+ )?to (?:be )?hit|hit only|only hit|vision|surprised|undead|see below/i;

const immunityWords: [string, RegExp][] = [
  ['Magic sleep', /\bsleep/i],
  ['Held', /\bhold\b/i],
  ['Charmed', /\bcharm/i],
  ['Paralysed', specialWords.paralysis],
  ['poison', specialWords.poison],
  ['Diseased', specialWords.disease],
  ['Petrified', specialWords.petrification],
  ['Webbed', specialWords.web],
  ['Stunned', /\bstun/i],
  ['Entangled', /\bentangl/i],
];

export function immunitiesIn(text: string): string[] {
  const lists = (text.match(IMMUNITY) ?? []).join(';');
  return immunityWords.filter(([, word]) => word.test(lists)).map(([name]) => name);
}

export const regainsIn = (text: string): number =>
  within('Regeneration', Number(REGENERATION.exec(text)?.[1] ?? 0), 0, 1_000);

/** The attacks that carry a special which the block lists apart from them. */
function carriers(attacks: Attack[], clause: string, special: Special): Attack[] {
  const melee = attacks.filter(({ missile }) => !missile);
  const named = attacks.filter(
    ({ name }) => name && clause.toLowerCase().includes(name.toLowerCase().replace(/s$/, '')),
  );
  const stings = melee.filter(({ name }) => /sting|tail/i.test(name));
  const bites = melee.filter(({ name }) => /bite|fang/i.test(name));
  const likeliest = special.name === 'poison' ? [stings, bites] : special.name === 'disease' ? [bites] : [];
  return [named, ...likeliest, melee].find(({ length }) => length) ?? attacks;
}

/** Gives the attacks their specials. What none of them can carry is shown on each hit. */
export function addSpecials(attacks: Attack[], text: string, { onHit, assumed }: Reading): void {
  const clauses = splitOutside(
    text.replace(IMMUNITY, ''),
    /[,;&](?! ?(?:sav|[+-]?\d+(?:%| (?:\w+ ){0,3}sav)))| and /gi,
  ).map(trimmed);
  // A bite carries its poison before a web.
  const isWeb = (clause: string) => Number(specialIn(clause)?.name === 'web');
  for (const clause of clauses.sort((a, b) => isWeb(a) - isWeb(b))) {
    const special = specialIn(clause);
    if (isNil(clause) || (DEFENCE.test(clause) && (!special || /resist|immun/i.test(clause)))) continue;
    const already = attacks.filter((attack) => special && attack.special?.name === special.name);
    const chosen = already.length
      ? already
      : special
        ? carriers(attacks, clause, special).filter((attack) => !attack.special)
        : [];
    for (const attack of chosen) if (!attack.special?.modifier) attack.special = special && { ...special };
    if (!chosen.length) onHit.push(clause);
    else if (!already.length && attacks.length > 1 && special?.name !== 'paralysis')
      assumed.push(
        `${special?.name} with ${chosen.length === attacks.length ? 'every attack' : `the ${chosen[0]?.name || 'melee attack'}`}`,
      );
  }
}
