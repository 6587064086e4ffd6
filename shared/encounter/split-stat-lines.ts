import { limits } from '../limits';
import { refuse } from '../refusal';
import { figure } from '../words';

const spellings = {
  ac: 'AC|Armou?r Class',
  move: 'MV|Move(?:ment)?',
  hitDice: 'HD|Hit Dice|Level|Lvl',
  hp: 'hps?|Hit Points',
  thac0: 'THAC[0OØ]',
  attacks: '# ?ATT?|No\\.? of Attacks|Att(?:acks)?|AT',
  damage: 'Dmg|Dam(?:age)?(?:/Attack)?|D(?= \\d| by)',
  morale: 'ML|Morale',
  // Known, so that they end the field before them, but not used.
  other: 'SZ|Size|AL|Alignment|XP|EXP|SA|SD|SW|MR|Int|Save|SV|TT',
};

type Field = keyof typeof spellings;

/** A stat line cut into its name and its fields, still as text. */
export interface RawStatLine {
  /** Where it begins in the pasted text, from 1. */
  line: number;
  head: string;
  fields: Partial<Record<Field, string>>;
}

const ANY_KEY = Object.entries(spellings)
  .map(([field, spelling]) => `(?<${field}>${spelling})`)
  .join('|');
const KEY = new RegExp(`(?<![\\p{L}\\d#-])(?:${ANY_KEY})(?![\\p{L}'’])[.:=]? ?`, 'giu');
const KEY_AFTER_COLON = new RegExp(`: ?(?=(?:${ANY_KEY})(?!\\p{L}))`, 'iu');
const AC = /(?<![\p{L}\d])(?:AC|Armou?r Class)[.:=]? ?[-+]? ?\d/iu;
const FIGURE_KEY = /(?<![\p{L}\d])(?:AC|Armou?r Class|HD|hp|MV|THAC[0O]|Dmg)[.:=]? ?[-+]?\d/iu;

/** A second of these belongs to another creature. */
const GIVEN_ONCE: Field[] = ['ac', 'move', 'hp', 'thac0'];

const tidy = (line: string) =>
  line
    .normalize('NFKC')
    .replace(/[\p{Cf}*]/gu, '')
    .replace(/[‐-―−]/g, '-')
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/^[-•] (?=\D|\d+ \p{L})/u, '');

const trimmed = (value: string) => value.replace(/^[ ;,|]+|[ ;,.|]+$/g, '');

/** Where the name ends: at a colon that a key follows, or else at the first key with a figure. */
function headLength(text: string): number {
  const figureAt = text.search(FIGURE_KEY);
  const colonAt = text.search(KEY_AFTER_COLON);
  return colonAt >= 0 && (colonAt < figureAt || figureAt < 0) ? colonAt : figureAt;
}

function cut(line: number, text: string): RawStatLine {
  const length = Math.max(0, headLength(text));
  const bracketed = /\( ?$/.test(text.slice(0, length));
  // Quotation marks are inches, or a spreadsheet's, except for a pair in the name.
  const rest = text.slice(length).replace(/["“”]/g, '');
  const body = bracketed ? rest.replace(/\)[^)]*$/, '') : rest;
  // A key inside brackets is a remark, as in "AC 5 (AC 6 from behind)".
  const masked = body.replace(/\([^()]*\)/g, (remark) => '_'.repeat(remark.length));
  const keys = [...masked.matchAll(KEY)].filter(
    // In the middle of a phrase, a word such as "at" or "damage" is only a word.
    ({ index, 0: key }) =>
      /(^|[;,:.|]) ?$/.test(masked.slice(Math.max(0, index - 2), index)) || /[A-Z#]|^hp/.test(key),
  );
  const fields: RawStatLine['fields'] = {};
  keys.forEach(({ index, groups = {}, 0: key }, at) => {
    const field = Object.keys(groups).find((name) => groups[name]) as Field;
    const [value = ''] = body.slice(index + key.length, keys[at + 1]?.index).split(/[;|](?! ?\d+\b(?!-))/);
    if (field in fields && GIVEN_ONCE.includes(field))
      refuse(
        `Line ${line} gives ${groups[field]} twice. Begin each creature on a new line, with its name and a colon.`,
      );
    fields[field] ??= trimmed(value);
  });
  return { line, head: text.slice(0, length).replace(/^"(?!.*")|[ :;,(|-]+$/g, ''), fields };
}

/** Finds the stat lines in pasted text. One may be wrapped over several lines, or have its name on the line above. */
export function splitStatLines(text: string): RawStatLine[] {
  if (text.length > limits.text) refuse(`A text holds at most ${figure(limits.text)} characters.`);
  const found: { line: number; text: string }[] = [];
  let title = '';
  text.split(/\r\n?|[\n\u2028\u2029]/).forEach((raw, index) => {
    const line = tidy(raw);
    const last = found.at(-1);
    const length = headLength(line);
    const keyed = line.search(KEY) === 0;
    const named =
      length > 0 && /\p{L}/u.test(line.slice(0, length)) && (line[length] === ':' || AC.test(line));
    const begins =
      length >= 0 &&
      (!last ||
        (named && (!keyed || line[length] === ':')) ||
        title ||
        (AC.test(line) && AC.test(last.text)));
    if (begins) found.push({ line: index + 1, text: named || !title ? line : `${title}: ${line}` });
    else if (
      last &&
      !title &&
      (keyed || length >= 0 || line.includes(';') || /^[\dd ,./+()-]+$/.test(line))
    ) {
      last.text += `${keyed ? ';' : ''} ${line}`;
    } else if (line) return void (title = line.replace(/:$/, ''));
    if (line) title = '';
  });
  return found.map(({ line, text }) => cut(line, text));
}
