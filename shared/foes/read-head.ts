import { limits } from '../limits';
import { roleIds, roleNames, type Role } from '../model/vocabulary';
import { refuse } from '../refusal';
import { capitalised } from '../words';
import { NUMBER_WORDS, numberInWords, within } from './numbers';
import { CLASS } from './read-class';
import { oneLine } from './text';

export interface Head {
  name: string;
  count?: number;
  /** The part that gives a class and level. */
  classText: string;
}

const IN_WORDS = new RegExp(`^(${NUMBER_WORDS}) (.+)$`, 'i');
const CLASS_ASIDE = new RegExp(` \\([^()]*${CLASS}[^()]*\\)|(?:,| -) [^,()]*${CLASS}[^,()]*`, 'iu');
const CLASS_IN_NAME = new RegExp(
  `(?=\\d+\\w*[ -]level|level \\d)${CLASS}|(?<= )(?=[a-z-]{1,3}\\d+(?:/|$))${CLASS}`,
  'iu',
);

/** "6 bandits", "Six bandits", "Orcs (8)", "Orcs, 8" or "Orc x8". */
function counted(head: string): { name: string; count?: number } {
  const [, words, named = ''] = IN_WORDS.exec(head) ?? [];
  // One Eye is somebody's name.
  if (words && (/^\p{Ll}/u.test(named) || (!/^one$/i.test(words) && /(s|men|folk)\b/i.test(named))))
    return { name: named, count: numberInWords(words) };
  const before = /^(\d+(?:,\d{3})*) ?[x×]? (?!level)(.+)$/i.exec(head);
  if (before?.[2]) return { name: before[2], count: Number(before[1]?.replaceAll(',', '')) };
  const after = /^(.+?) ?(?:\([x×]? ?(\d+)\)|(?: [x×] ?|, )(\d+))( \(.*\))?$/.exec(head);
  if (after?.[1]) return { name: after[1] + (after[4] ?? ''), count: Number(after[2] ?? after[3]) };
  if (/^\d+(?:[d-]\d+)(?:\+\d+)? |^d\d+ |\(\d*[d-]\d.*\)$/.test(head))
    refuse('say how many there are as one number.');
  return { name: head };
}

export function readHead(text: string): Head {
  const [, quoted] = /^“(.+)”$/.exec(text) ?? [];
  if (quoted?.trim()) return { name: quoted.trim(), classText: '' };
  const head = oneLine(text)
    .replace(/ \((\d+)[,;] /, ' ($1) (')
    .replace(/^"([^"]*)"[;,]? ?"$/, '$1')
    .replace(/^"(?!.*")|[ :;,(|-]+$/g, '');
  const [aside = ''] = CLASS_ASIDE.exec(head) ?? [];
  const { name, count } = counted(head.replace(aside, '').trim());
  if (!name.trim()) refuse('it has no name. Begin it like "6 bandits: AC 7".');
  if (name.includes(';')) refuse('its name must come first.');
  if (count !== undefined) within('The number of creatures', count, 1, limits.creatures);
  const classText = aside.replace(/^[ ,-]+/, '') || (CLASS_IN_NAME.exec(name)?.[0] ?? '');
  return { name: count === undefined ? name : capitalised(name.trim()), count, classText };
}

/** A name that ends in a role makes dogs of that role. */
export const roleNamed = (name: string): Role | null =>
  roleIds.find(
    (role) => role !== 'none' && new RegExp(`\\b${roleNames[role].replace(' ', '[ -]?')}s?$`, 'i').test(name),
  ) ?? null;
