import { parseDice } from '../dice/notation';
import { rollDice } from '../dice/roller';
import { otherArmy } from '../model/scene-vocabulary';
import type { Morale } from '../model/stat-block';
import { signed } from '../words';
import {
  aim,
  canAct,
  isStanding,
  namesOf,
  type Fight,
  type Fighter,
  type Referee,
  type Troop,
} from './fight';
import { tell } from './sight';

export const PER_CENT_A_POINT = 5;
const ODDS_AGAINST = 3;

const moraleDice = { '2d10': parseDice('2d10'), '2d6': parseDice('2d6'), '1d100': parseDice('1d100') };
/** What a modifier for 2d10 is worth on each kind of dice. */
const scales = { '2d10': 1, '2d6': 0.5, '1d100': PER_CENT_A_POINT };

/** Each band is a troop, and so are a side's hirelings. Dogs have their nerve, and players decide for their own. */
export function musterTroops(fight: Fight): void {
  const troops = new Map<string, Troop>();
  for (const fighter of fight.fighters) {
    const { id, bandId, kind, ownSide, dog, figures } = fighter;
    const isOwnAffair = kind === 'character' || (kind === 'npc' && ownSide === 'party');
    if (dog || isOwnAffair || !figures.morale) continue;
    const key = `${ownSide} ${bandId ?? (kind === 'hireling' ? kind : id)}`;
    const troop = troops.get(key) ?? { members: [], leaders: [], morale: figures.morale };
    if (holdChance(figures.morale, 0) < holdChance(troop.morale, 0)) troop.morale = figures.morale;
    troop.members.push(fighter);
    troops.set(key, (fighter.troop = troop));
  }
  fight.troops = [...troops.values()];
  const leaders = fight.fighters.filter(({ leader }) => leader);
  for (const troop of leaders.length ? fight.troops : []) {
    const own = leaders.filter((leader) => leader.troop === troop);
    troop.leaders = own.length ? own : leaders.filter(({ ownSide }) => ownSide === troop.members[0]?.ownSide);
  }
}

/** Those who would run if it broke. */
export const holdingOut = ({ members }: Troop): Fighter[] =>
  members.filter((member) => canAct(member) && !member.sway.changesSide);

/** 0, 1 or 2, for less than a quarter, a quarter and half. */
const stepOf = (lost: number, all: number) => (lost * 2 >= all ? 2 : lost * 4 >= all ? 1 : 0);

const standing = (fighters: Fighter[]) =>
  fighters.reduce((sum, fighter) => sum + Number(isStanding(fighter)), 0);

/** What a troop has lost, and of how much: its members, or a lone creature's hit points. */
function losses({ members }: Troop): { lost: number; all: number } {
  const lone = members.length === 1 && members[0];
  if (lone) return { lost: lone.maxHp - lone.hp, all: lone.maxHp };
  return { lost: members.length - standing(members), all: members.length };
}

function shake({ members }: Troop): void {
  for (const member of members) member.shaken = isStanding(member) && !member.broken;
}

/** Prompts the checks that a wound of so many hit points has brought about. */
export function shakeAfterWound(fight: Fight, victim: Fighter, damage: number): void {
  const { troop } = victim;
  if (troop && (!victim.hp || troop.members.length === 1)) {
    const { lost, all } = losses(troop);
    if (stepOf(lost, all) > stepOf(lost - (victim.hp ? damage : 1), all)) shake(troop);
  }
  if (!victim.hp && victim.leader)
    for (const led of fight.troops) if (led.leaders.includes(victim)) shake(led);
}

export const isMoraleDue = (troop: Troop): boolean =>
  troop.members.some((member) => member.shaken && canAct(member));

export interface MoraleCheck {
  /** Each is for 2d10. */
  modifiers: [why: string, amount: number][];
  /** Their sum, as it counts on the troop's own dice. */
  modifier: number;
}

export function moraleCheck({ ruleset: { morale }, sides }: Fight, troop: Troop): MoraleCheck {
  const holding = holdingOut(troop);
  const side = holding[0]?.side ?? 'foes';

  const [ours, theirs] = [standing(sides[side]), standing(sides[otherArmy(side)])];
  const { lost, all } = losses(troop);
  const step = stepOf(lost, all);
  const modifiers: MoraleCheck['modifiers'] = [];
  if (step)
    modifiers.push(step > 1 ? ['half lost', morale.halfLost] : ['a quarter lost', morale.quarterLost]);
  if (troop.leaders.some(({ hp }) => !hp)) modifiers.push(['leader down', morale.leaderDown]);
  if (theirs >= ours * ODDS_AGAINST) modifiers.push(['outnumbered', morale.outnumbered]);
  if (theirs && ours >= theirs * ODDS_AGAINST) modifiers.push(['outnumbering', morale.outnumbering]);
  const swayed = Math.min(...holding.map(({ sway }) => sway.morale));
  if (swayed && holding.length) modifiers.push(['effects', swayed]);
  const sum = modifiers.reduce((sum, [, amount]) => sum + amount, 0);
  return { modifiers, modifier: Math.round(sum * scales[troop.morale.dice]) };
}

export function holdChance({ score, dice }: Morale, modifier: number): number {
  const { count, sides } = moraleDice[dice];
  const atMost = (total: number) => Math.min(sides, Math.max(0, total));
  if (count === 1) return atMost(score + modifier) / sides;
  let ways = 0;
  for (let first = 1; first <= sides; first++) ways += atMost(score + modifier - first);
  return ways / sides ** 2;
}

/** "Kobolds", or the names of a few who are not of one band. */
export const troopName = (some: readonly Fighter[]): string =>
  some.length > 1 && some[0]?.bandId ? some[0].group : namesOf(some);

/** One roll for them all. Those who fail are broken until the GM says what they do. */
export function testMorale(referee: Referee, fight: Fight, troop: Troop): boolean {
  const holding = holdingOut(troop);
  const { modifiers, modifier } = moraleCheck(fight, troop);
  const { score, dice } = troop.morale;
  const inSight = holding.filter(({ hidden }) => !hidden);
  const roll = () =>
    rollDice(
      referee,
      moraleDice[dice],
      referee.log ? `${troopName(inSight.length ? inSight : holding)}: morale` : '',
    );
  const holds = (inSight.length ? roll() : referee.byApp(roll)) <= score + modifier;
  if (referee.log) {
    const sum = modifiers.map(([why, amount]) => `, ${signed(amount)} ${why}`).join('');
    const aside = `Morale ${score}${sum}: holds on ${score + modifier} or less.`;
    const words = (some: Fighter[]) =>
      `${troopName(some)} ${holds ? 'hold' : 'break'}${some.length > 1 ? '' : 's'}`;
    tell(referee, holding, words, { rule: 'morale', aside, weight: 'hit' });
  }
  for (const member of troop.members) member.shaken = false;
  for (const member of holding) {
    member.broken = !holds;
    if (!holds) aim(member, null);
  }
  return holds;
}
