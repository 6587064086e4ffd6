import { refuse } from '../refusal';
import { findLabels, type Field, type Label } from './labels';
import { splitOutside, trimmed } from './text';

export type Fields = Partial<Record<Field, string>>;

export interface CutBlock {
  fields: Fields;
  /** Each labelled field as it was written, in order. */
  written: { field: Field; text: string }[];
  /** What stands between the fields with no label that we know. */
  loose: string[];
}

/** A second of these belongs to another creature. */
const GIVEN_ONCE: Field[] = ['ac', 'move', 'hp', 'thac0'];
/** These run on in words, which may speak of other figures. */
const WORDY: Field[] = ['specialAttacks', 'defences', 'special'];

function ownLabels(body: string): Label[] {
  const labels: Label[] = [];
  for (const label of findLabels(body)) {
    const last = labels.at(-1);
    const opens = /[;|\n] ?$/.test(body.slice(Math.max(0, label.start - 2), label.start));
    const earlier = labels.find(({ field }) => field === label.field);
    const inWords = last && WORDY.includes(last.field);
    if (
      !label.word &&
      last &&
      (last.end >= label.start - 1 || (!opens && (inWords || last.field === 'saves')))
    )
      continue;
    if (last && last.word && last.end >= label.start && !label.colon && !label.figured) continue;
    if (inWords && !opens && !label.colon && /^[a-z]{4}/.test(label.word) && label.field === 'saves')
      continue;
    if (earlier && label.field !== 'other') {
      if (GIVEN_ONCE.includes(label.field) && label.figured && !inWords && !/^AAC|^speed/i.test(label.word))
        refuse(`it gives ${label.word} twice. Begin each creature on a new line, with its name and a colon.`);
      if (!opens) continue;
    }
    labels.push(label);
  }
  return labels;
}

/** Cuts what follows a name into its fields, still as text. */
export function cutFields(text: string): CutBlock {
  // Quotation marks are inches, or a spreadsheet's.
  const body = text.replace(/(?<=\d)["“”](?=\d)/g, '/').replace(/["“”]/g, '');
  const labels = ownLabels(body);
  const block: CutBlock = { fields: {}, written: [], loose: [body.slice(0, labels[0]?.start)] };
  labels.forEach(({ field, word, end }, at) => {
    const whole = body.slice(end, labels[at + 1]?.start);
    const [first = '', ...rest] = WORDY.includes(field)
      ? splitOutside(whole, /[;\n] ?(?=\p{Lu}[\p{L} ]{1,30}:)/gu)
      : splitOutside(
          whole,
          /[;|](?! ?\d+\b(?![-d]| hp))|\n(?=\p{Lu}[\p{L} ]{1,30}:(?! ?\d))|(?<!\b\p{L}{1,3})\.\s(?=\p{Lu})/gu,
        );
    const value = trimmed(first);
    if (field in block.fields) block.loose.push(`${word} ${value}`);
    else {
      if (field !== 'other') block.fields[field] = value;
      block.written.push({ field, text: trimmed(`${word} ${value}`) });
    }
    block.loose.push(...rest);
  });
  return { ...block, loose: block.loose.map((text) => trimmed(text.replace(/^:/, ''))).filter(Boolean) };
}
