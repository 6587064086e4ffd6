// One phrase of an attack or damage field, such as "2 × claw (1d3 + paralysis)" or "1-6 (claws)".

import { formatDice, parseDice } from '../dice/notation';
import { MOST_ATTACKS } from '../model/figure-vocabulary';
import { refuse } from '../refusal';
import { within } from './numbers';
import { specialIn } from './read-specials';
import { isNil, masked, oneLine, remarksIn, splitOutside, trimmed, unbracketed } from './text';

export interface Part {
  name: string;
  /** Undefined if it is not said how many. */
  times?: number;
  /** Null if it does none, and undefined if it gives no dice. */
  damage?: string | null;
  /** A weapon's bonus, for when there are no dice. */
  bonus: number;
  /** What comes with the damage. */
  rider: string;
}

const MISSILE =
  /(?:\b|cross|long|short)(?:bows?|slings?|arrows?|bolts?|quarrels?|darts?|javelins?|blowguns?|thrown|hurled|boulders?|rocks?|missiles?|ranged)\b/i;
export const isMissile = (name: string): boolean => MISSILE.test(name);

const ROLL =
  /(?<![\p{L}\d+.-])(?:\d* ?d ?[\d%]+(?: ?[+-] ?\d+(?![\dd]|-\d))?|\d+ ?(?:-|to) ?\d+(?: ?\+ ?\d+(?![\dd]|-\d))?)(?![\d'])/iu;
const POINTS = /^\d+(?= ?(?:$|[+(&]|[x×] ?\d|(?:hp|points?|pts?|plus|and|each|damage)\b))/i;
const TIMES_AFTER = /(?<!\([^()]{0,40}\d ?)\(?(?<!\p{L})[x×] ?(\d+)(?![\dd-])\)?/iu;
const TIMES_BEFORE =
  /^(\d+) ?(?:[x×](?!\p{L}) ?|(?= )(?! (?:d ?\d|to \d|hp|points?|pts?|plus|and|each|damage)\b) (?=\p{L}))/iu;
const RIDER = /\+(?! ?\d+(?![\dd]|-\d))|&|\b(?:plus|and|with)\b/i;
const FILLER = /\b(?:by weapons?(?: type)?|hp|points?|pts?|of damage|damage|dmg|each|for)\b/gi;

export const hasRoll = (text: string): boolean => ROLL.test(text);

/** In a damage field a bare number is damage. In an attack field it is how many. */
export function readPart(phrase: string, field: 'damage' | 'attacks'): Part {
  let text = phrase;
  const take = (pattern: RegExp) => {
    const found = pattern.exec(text);
    if (found) text = oneLine(text.replace(pattern, ' '));
    return found?.[1];
  };
  const stated =
    take(TIMES_BEFORE) ??
    take(TIMES_AFTER) ??
    (field === 'attacks' ? take(/^(\d+)(?: ?- ?\d+(?=$| \p{L}+s$))?(?=$| ?\(| \p{L})/u) : undefined);
  const times =
    stated === undefined
      ? undefined
      : within('The number of attacks', Number(stated), field === 'attacks' ? 0 : 1, MOST_ATTACKS);
  const riderAt = masked(text).search(RIDER);
  const riders = riderAt < 0 ? [] : [text.slice(riderAt).replace(RIDER, '')];
  const main = (riderAt < 0 ? text : text.slice(0, riderAt)).trim();
  let outside = unbracketed(main);
  let remarks = remarksIn(main);
  const points = field === 'damage' ? (POINTS.exec(outside) ?? /(?<=\p{L} )\d+$/u.exec(outside)) : null;
  let roll = (ROLL.exec(outside) ?? points)?.[0];
  if (roll) {
    if (/^[\d-]|^[. ]\d/.test(outside.slice(outside.indexOf(roll) + roll.length)))
      refuse(`Dmg "${phrase.slice(0, 20)}" cannot be read.`);
    outside = outside.replace(roll, ' ');
  } else {
    const remark = remarks.find(
      (remark) =>
        (hasRoll(remark) || POINTS.test(remark)) &&
        !specialIn(remark.split(/\d/)[0] ?? '') &&
        !specialIn(outside.replace(/^\w+ (?=\w)/, '')),
    );
    roll = remark && (POINTS.exec(remark)?.[0] ?? ROLL.exec(remark)?.[0]);
    if (remark && roll) {
      roll = ROLL.exec(remark)?.index === 0 ? (ROLL.exec(remark)?.[0] as string) : roll;
      remarks = remarks.filter((other) => other !== remark);
      riders.unshift(
        remark
          .slice(remark.indexOf(roll) + roll.length)
          .replace(/^ ?or\b[^+]*/i, '')
          .replace(FILLER, '')
          .replace(/^[ ,]*(?:\+|&|plus|and)?/, ''),
      );
    } else if (field === 'damage' && /(?<![+-] ?|\d)\d/.test(outside))
      refuse(`Dmg "${phrase.slice(0, 20)}" cannot be read.`);
  }
  const isRider = (remark: string) =>
    specialIn(remark) ||
    /^(?:\+ ?\p{L}|plus)|\bsave\b/iu.test(remark) ||
    (field === 'attacks' && !roll && !/weapon|\d/i.test(remark) && !isMissile(remark) && outside);
  riders.push(...remarks.filter(isRider).map((remark) => remark.replace(/^(?:\+|plus)/, '')));
  const words = trimmed(outside.replace(FILLER, '').replace(/^:|:$/, ''));
  const nil = isNil(outside.replace(/^0$/, '')) && !roll && Boolean(outside);
  const name = nil
    ? ''
    : /\p{L}/u.test(words)
      ? words
      : (remarks.find((remark) => !isRider(remark) && /^\p{L}/u.test(remark)) ?? '');
  if (specialIn(words)) riders.unshift(words);
  const rider = trimmed(riders.map(trimmed).filter(Boolean).join(', '));
  const harmless =
    nil ||
    roll === '0' ||
    (!roll &&
      rider &&
      !/weapon/i.test(main) &&
      (field === 'attacks' ? remarks.length : specialIn(words) || !outside));
  return {
    name,
    times,
    damage: harmless ? null : roll ? formatDice(parseDice(roll.replace(/ ?to ?/, '-'))) : undefined,
    bonus: Number(/[+-] ?\d{1,3}\b/.exec(outside)?.[0].replace(' ', '') ?? 0),
    rider,
  };
}

/** The choices that "or" parts, each a list of the attacks that are made together. */
export const readChoices = (text: string, field: 'damage' | 'attacks'): Part[][] =>
  splitOutside(text.replace(/\[([^[\]]*[x×][^[\]]*)\]/g, '$1'), /(?<!save )\bor\b|, (?=by weapon)/gi)
    .map((choice) =>
      splitOutside(
        choice,
        /[/;]|,(?! ?save)|(?: and| ?[&+]) (?=\d+ ?[x×]? \p{L}|(?<=and )\d+(?:-\d+)?$|\p{L}+ \(\d|(?:bite|claw|tail|sting|horn|gore|beak)s?\b)/giu,
      )
        .map(trimmed)
        .filter((phrase) => phrase || field === 'damage')
        .map((phrase) => readPart(phrase, field)),
    )
    .filter(({ length }) => length);
