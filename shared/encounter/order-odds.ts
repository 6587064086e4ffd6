import Fraction from 'fraction.js';
import { faces } from '../dice/notation';
import { hasGame, type Role } from '../model/vocabulary';
import { defaultRuleset } from '../ruleset/default';

export interface OrderSituation {
  role: Role;
  commander: 'handler' | 'owner';
  /** The target is the dogs' own quarry. */
  game?: boolean;
  /** Two or more creatures are in reach, counting the target but not the owner or the owner's dogs. */
  crowd?: boolean;
  /** The dog knows Attack, which matters only if it has no role. */
  attackSkill?: boolean;
  /** For war dogs: they are already fighting. */
  retarget?: boolean;
}

/** The d6 faces on which dogs obey, and then go for the wrong target. Null where that die is not rolled. */
export interface OrderFaces {
  obeys: number[] | null;
  wrong: number[] | null;
}

const D6 = faces(1, 6);

export const RETARGET_WRONG = [1];
export const CALL_OFF_FACES = faces(1, 5);
export const WATCH_ATTACK_FACES = faces(3, 6);
export const WATCH_BONUS = 3;

/** Null where that commander can give no order. */
export function orderFaces(situation: OrderSituation, ruleset = defaultRuleset): OrderFaces | null {
  const { role, commander, crowd, attackSkill, retarget } = situation;
  const row = ruleset.orders[role === 'none' && attackSkill && commander === 'owner' ? 'guard' : role];
  const cell = row[commander];
  if (!cell) return null;
  const game = situation.game && hasGame(role);
  if (game && ruleset.house.generousGame) return { obeys: null, wrong: null };
  const obeys = cell.obeys && faces(...cell.obeys);
  const wrong = cell.wrong && faces(...cell.wrong);
  if (commander === 'owner') return { obeys, wrong: crowd && !game ? wrong : null };
  return { obeys: game ? null : obeys, wrong: role === 'war' && retarget ? RETARGET_WRONG : wrong };
}

/** The target die's good faces. */
export const rightFaces = (wrong: number[]): number[] => D6.filter((face) => !wrong.includes(face));

export interface OrderOdds {
  right: Fraction;
  wrong: Fraction;
  refuses: Fraction;
}

export function oddsOfFaces({ obeys, wrong }: OrderFaces): OrderOdds {
  const obeyed = new Fraction(obeys?.length ?? 6, 6);
  const astray = obeyed.mul(wrong?.length ?? 0, 6);
  return { right: obeyed.sub(astray), wrong: astray, refuses: new Fraction(1).sub(obeyed) };
}

/** The exact odds of an attack order, or null where none can be given. */
export function orderOdds(situation: OrderSituation, ruleset = defaultRuleset): OrderOdds | null {
  const dice = orderFaces(situation, ruleset);
  return dice && oddsOfFaces(dice);
}
