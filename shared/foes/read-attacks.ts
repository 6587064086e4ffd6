import { formatDice } from '../dice/notation';
import { MOST_ATTACKS } from '../model/figure-vocabulary';
import { attackOf } from '../model/ordinary';
import type { Attack } from '../model/stat-block';
import { count } from '../words';
import { hasRoll, isMissile, readChoices, type Part } from './attack-parts';
import type { Fields } from './cut-fields';
import { within } from './numbers';
import { specialIn } from './read-specials';
import { newReading, type Reading } from './reading';
import { isNil, splitOutside } from './text';

const BLANK: Part = { name: '', bonus: 0, rider: '' };
const eachOf = (parts: Part[]) => parts.flatMap((part) => Array<Part>(part.times ?? 1).fill(part));
const total = (parts: Part[]) => parts.reduce((sum, { times = 1 }) => sum + times, 0);
const shoots = ({ name }: Part) => isMissile(name);

/** Gives each attack that is made its damage. */
function paired(made: Part[], rolls: Part[], { assumed }: Reading): Part[] {
  const join = (attack = BLANK, roll = BLANK): Part => ({
    name: attack.name && !/^weapons?$/i.test(attack.name) ? attack.name : roll.name,
    damage: roll.damage === undefined ? attack.damage : roll.damage,
    bonus: roll.bonus || attack.bonus,
    rider: [roll.rider, attack.rider].filter(Boolean).join(', '),
  });
  within('#AT', Math.max(total(made), total(rolls)), 0, MOST_ATTACKS);
  const [attacks, damages] = [eachOf(made), eachOf(rolls)];
  if (!made.length) return damages;
  if (made.length > 1 && made.length === rolls.length && damages.length < attacks.length)
    return made.flatMap((attack, at) => eachOf([{ ...join(attack, rolls[at]), times: attack.times }]));
  if (damages.length > attacks.length) {
    if (made.some(({ name, times }) => name && (times === undefined || made.length > 1)))
      return damages.map((roll, at) => join(attacks.length > 1 ? BLANK : attacks[at], roll));
    assumed.push(
      `only the first ${attacks.length > 1 ? `${attacks.length} damage figures` : 'damage figure'}`,
    );
  }
  const spare = attacks.length - damages.length;
  if (spare > 0 && damages.length > 1) {
    // Of "claws" and "beak", it is the claws that strike more than once.
    const plural = damages.findIndex(({ name }) => /s$/i.test(name));
    damages.splice(
      plural < 0 ? damages.length : plural,
      0,
      ...Array<Part>(spare).fill(damages.at(plural) as Part),
    );
    if (plural < 0) assumed.push('the last damage figure for the other attacks');
  }
  return attacks.map((attack, at) => join(attack, damages[at] ?? damages[0]));
}

function attacksFrom(parts: Part[], reading: Reading): Attack[] {
  const attacks = parts.map(({ name, damage, bonus, rider }) => {
    if (damage === undefined) {
      damage = formatDice({ count: 1, sides: /sling/i.test(name) ? 4 : 6, bonus });
      reading.assumed.push(`damage ${damage}`);
    }
    const special = specialIn(rider);
    for (const clause of splitOutside(rider, /,(?! ?save)|\+(?! ?\d)| and /g))
      if (!special || (specialIn(clause)?.name !== special.name && !/\bsav/i.test(clause)))
        reading.onHit.push(clause);
    return attackOf(damage, { name, missile: isMissile(name), special });
  });
  // A ghoul's paralysis is written once, after the last of its attacks.
  const last = attacks.at(-1)?.special;
  if (
    last?.name === 'paralysis' &&
    attacks.length > 1 &&
    attacks.slice(0, -1).every(({ special, name }) => !special && !(name && parts.at(-1)?.times))
  ) {
    for (const attack of attacks) attack.special = { ...last };
    reading.assumed.push('paralysis with every attack');
  }
  return attacks;
}

/** "1d6 (sword or bow)" is a choice of two attacks. */
function byWeapon(parts: Part[]): Part[][] {
  const [only] = parts;
  const names = parts.length === 1 ? (only?.name.split(/, | or |\/| and /) ?? []) : [];
  if (only && names.some(isMissile)) return names.map((name) => [{ ...only, name }]);
  return [parts.filter((part) => !shoots(part)), parts.filter(shoots)].filter(({ length }) => length);
}

/** "3/2" is three attacks in two rounds, and "3 (claws, bite)" needs no more than its number. */
function plainAttacks(text: string, { assumed }: Reading): string {
  return text
    .replace(/^(\d+)\/([1-4])\b(?! \p{L})/u, (_, attacks: string, rounds: string) => {
      const times = Math.max(1, Math.floor(Number(attacks) / Number(rounds)));
      if (rounds !== '1') assumed.push(`${count(times, 'attack')} a round`);
      return String(times);
    })
    .replace(/^(\d+) ?\(([^()]*[,/][^()]*)\)/, (all, times: string, list: string) =>
      !hasRoll(list) && total(readChoices(list, 'attacks')[0] ?? []) === Number(times) ? list : all,
    );
}

/** The first choice of melee attacks, then the first choice of missiles. */
export function attackFields(fields: Pick<Fields, 'attacks' | 'damage'>, reading: Reading): Attack[] {
  let { attacks = '', damage = '' } = fields;
  const listed = /^([^()]*)\(([^()]*[/,][^()]*)\)$/.exec(attacks);
  if (!damage && listed?.[2]?.split(/[/,]/).every(hasRoll)) [, attacks = '', damage = ''] = listed;
  const none = attacks ? isNil(attacks) || attacks === '0' : damage && isNil(damage);
  if (none && !hasRoll(damage)) return [];
  const made = none ? [] : readChoices(plainAttacks(attacks.trim(), reading), 'attacks').flatMap(byWeapon);
  const rolls = readChoices(damage, 'damage').flatMap(byWeapon);
  const choices = Array.from({ length: Math.max(1, made.length, rolls.length) }, (_, at) => {
    const attack = made[at] ?? (made[0]?.some(({ name }) => name) ? [] : (made[0] ?? []));
    // "1 sword or 1 bow" may share one damage figure.
    const roll =
      rolls[at] ??
      (attack.some(({ damage }) => damage !== undefined) || rolls[0]?.length !== 1 ? [] : rolls[0]);
    const told = newReading();
    const parts = paired(attack, roll, told);
    return { parts: parts.length || at ? parts : [BLANK], told };
  });
  const melee = choices.filter(({ parts }) => parts.length && !parts.some(shoots));
  const chosen = [melee[0], choices.find(({ parts }) => parts.some(shoots))].filter(
    (choice) => choice !== undefined,
  );
  if (melee.slice(1).some(({ parts }) => parts.some(({ name, damage }) => name || damage)))
    reading.assumed.push('the first of its choices of attack');
  for (const { parts } of melee.slice(1))
    for (const { name, rider } of parts)
      if (rider) reading.onHit.push(name === rider ? name : withRider(name, rider));
  const result = chosen.flatMap(({ parts, told }) => {
    reading.assumed.push(...told.assumed);
    return attacksFrom(parts, reading);
  });
  within('The number of attacks', result.length, 0, MOST_ATTACKS);
  return result;
}

const withRider = (name: string, rider: string) => (name ? `${name} (${rider})` : rider);
