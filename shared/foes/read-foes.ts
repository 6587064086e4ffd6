import { formatDice } from '../dice/notation';
import { limits } from '../limits';
import { classGroups } from '../model/figure-vocabulary';
import type { Ruleset } from '../model/ruleset';
import type { StatBlock } from '../model/stat-block';
import { orRefusal, refuse } from '../refusal';
import { defaultRuleset } from '../ruleset/default';
import { classThac0 } from '../ruleset/figures';
import { figure } from '../words';
import { cutFields, type CutBlock } from './cut-fields';
import { keptAsText } from './kept-text';
import type { RawBlock } from './line-blocks';
import { within } from './numbers';
import { attackFields } from './read-attacks';
import { classHitDice, readClasses, type Classed } from './read-class';
import {
  isBasicGame,
  readAc,
  readMorale,
  readMove,
  readSaves,
  readSize,
  readThac0,
  readXp,
} from './read-figures';
import { readHead, roleNamed, type Head } from './read-head';
import { hitDiceField, readHp } from './read-hit-dice';
import { addSpecials, immunitiesIn, regainsIn, specialIn } from './read-specials';
import { newReading, type Reading } from './reading';
import { splitBlocks } from './split-blocks';
import { isNil, oneLine } from './text';

/** Creatures of one kind, as pasted text gives them. */
export interface Foes extends StatBlock {
  count: number;
  /** For as many of them as the text gives it. The rest are rolled. */
  hp: number[];
  /** What had to be assumed, for the GM to check. */
  assumed: string[];
}

/** Of several classes, the one that fights best. */
function classOf(
  { fields, loose }: CutBlock,
  head: Head,
  ruleset: Ruleset,
  { assumed }: Reading,
): Classed | undefined {
  const { class: named = '', level = '', hitDice = '' } = fields;
  const places = [
    named,
    `${named} ${level}`,
    level,
    `level ${level}`,
    hitDice.replace(/^d\d+/, ''),
    head.classText,
    ...loose.filter((text) => text.length < 40 && !text.includes(':')),
  ];
  const classes = places.map(readClasses).find(({ length }) => length) ?? [];
  const thac0 = (one: Classed) => classThac0({ group: classGroups[one.class], level: one.level }, ruleset);
  const [best] = classes.toSorted((a, b) => thac0(a) - thac0(b));
  if (best && classes.length > 1)
    assumed.push(`it fights and saves as a ${best.class} of level ${best.level}`);
  return best;
}

function bodiesOf({ fields, loose }: CutBlock, head: Head, classed: Classed | undefined, reading: Reading) {
  const written = classed
    ? /^[\d<.]|^d\d/.test(fields.hitDice ?? '') && !/level/i.test(fields.hitDice ?? '')
      ? fields.hitDice
      : undefined
    : (fields.hitDice ?? fields.level);
  let hitDice = written === undefined ? null : hitDiceField(written, reading);
  const aside = /\((?:hp:? ?([\d, ]+)|(\d[\d, ]*) ?(?:hp|hit points?))(?: each)?\)/i.exec(
    fields.hitDice ?? '',
  );
  const listed =
    fields.hp ??
    aside?.[1] ??
    aside?.[2] ??
    loose.map((text) => /^(\d[\d, ]*) ?hp\b/i.exec(text)?.[1]).find(Boolean);
  const hp = listed === undefined ? [] : readHp(listed, head.count);
  const count = within('The number of creatures', head.count ?? (hp.length || 1), 1, limits.creatures);
  if (hp.length > count)
    refuse(`it gives hp for ${figure(hp.length)} creatures, but names ${figure(count)}.`);
  if (hp.length < count && !hitDice) {
    hitDice = classHitDice(
      classed ?? refuse(`it needs HD, or hp for ${count > 1 ? 'every creature' : 'the creature'}.`),
    );
    reading.assumed.push(`${formatDice(hitDice)} hp, from its class`);
  }
  if (hp.length && hp.length < count) reading.assumed.push(`hp rolled for the last ${count - hp.length}`);
  const average = hitDice
    ? Math.max(1, Math.round((hitDice.count * (hitDice.sides + 1)) / 2 + hitDice.bonus))
    : 1;
  return { count, hp, hitDice: hitDice && formatDice(hitDice), usualHp: hp[0] ?? average };
}

function readBlock(raw: RawBlock, ruleset: Ruleset): Foes {
  const reading = newReading();
  const head = readHead(raw.head);
  const block = cutFields(raw.body);
  const { fields, loose } = block;
  const classed = classOf(block, head, ruleset, reading);
  const { usualHp, ...bodies } = bodiesOf(block, head, classed, reading);
  const armour = readAc(fields.ac ?? refuse('it has no AC.'), reading);
  const basic = isBasicGame(fields, armour);
  const thac0 = readThac0(fields, reading);
  if (thac0 === null && !classed && !bodies.hitDice) refuse('it needs THAC0 or HD.');
  if (thac0 === null) reading.assumed.push(`THAC0 from its ${classed ? 'class and level' : 'HD'}`);

  const attacks = attackFields(fields, reading);
  const unlabelled = loose.filter((text) => text.length < 40 && !text.includes(':') && specialIn(text));
  for (const text of [fields.specialAttacks, fields.special, ...unlabelled])
    if (text) addSpecials(attacks, text, reading);
  const description = raw.description.join(' ');
  const powers = [fields.defences, fields.special, fields.specialAttacks, ...loose, description].join('; ');
  const figures = {
    ...bodies,
    name: head.name,
    role: roleNamed(head.name),
    ac: armour.ac,
    class: classed?.class ?? null,
    level: classed?.level ?? 0,
    thac0,
    attacks,
    saves: readSaves(fields.saves, ruleset, reading),
    move: readMove(fields.move, basic, reading),
    size: readSize(fields, reading),
    ...readMorale(fields.morale, basic, reading),
    xp: readXp(fields, usualHp, reading),
    immune: immunitiesIn(powers),
    regains: regainsIn(powers),
  };
  const aside =
    /^\(?[\p{L}-]{1,3} ?\d+\)?$/u.test(head.classText) || head.name.includes(head.classText)
      ? ''
      : head.classText;
  const notes = [
    [aside, ...keptAsText(block)].filter(Boolean).join('; '),
    description,
    raw.around.join(' ').replace(/^[\s.,;]+|\s+(?=[.,])/g, ''),
  ];
  return {
    ...figures,
    onHit: [...new Set(reading.onHit)]
      .filter((text) => !isNil(text))
      .join('; ')
      .slice(0, limits.text),
    notes: notes
      .map(oneLine)
      .filter((text) => /[\p{L}\d]/u.test(text))
      .join('\n')
      .slice(0, limits.text),
    assumed: [...new Set(reading.assumed)],
  };
}

/** Reads every stat block in a text. If any cannot be read, it refuses them all and names the line. */
export function readFoes(text: string, ruleset = defaultRuleset): Foes[] {
  const blocks = splitBlocks(text);
  if (!blocks.length)
    refuse('No stat line was found. Write one like "6 bandits: AC 7; HD 1; THAC0 20; Dmg 1-6".');
  return blocks.map((raw) => {
    const { value, error } = orRefusal(() => readBlock(raw, ruleset));
    return value ?? refuse(`Line ${raw.line}${raw.head && ` (${oneLine(raw.head).slice(0, 40)})`}: ${error}`);
  });
}
