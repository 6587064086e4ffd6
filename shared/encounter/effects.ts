import { parseDice, type Dice } from '../dice/notation';
import { rollDice, type Roller } from '../dice/roller';
import { effectPhrase, timeLeftText } from '../kennel/lasting-effects';
import type { Effect, Preset, Workings } from '../model/effect';
import type { Report } from '../model/journal';
import { otherArmy, type Side } from '../model/scene-vocabulary';
import { rankOf } from '../ruleset/hit-dice';
import { count } from '../words';
import { aim, isStanding, theyDo, type Fight, type Fighter, type Referee } from './fight';
import { ifSeen, tell } from './sight';
import { swayOf } from './sway';
import { loseHandler, withdraw } from './withdraw';

/** The one way that a creature's effects change. Whatever follows from that is done, and said. */
export function setEffects(
  referee: Referee,
  fight: Fight,
  fighter: Fighter,
  effects: readonly Effect[],
): void {
  const before = fighter.sway;
  fighter.effects = effects;
  const sway = (fighter.sway = swayOf(effects));
  const turns = sway.changesSide !== before.changesSide;
  if (turns) {
    withdraw(fight, fighter, false);
    fighter.side = sway.changesSide ? otherArmy(fighter.ownSide) : fighter.ownSide;
    fighter.loose = fighter.shaken = false;
    const on = (side: Side) => fight.fighters.filter((other) => other.side === side);
    fight.sides = { party: on('party'), foes: on('foes'), bystanders: on('bystanders') };
  }
  const stops = sway.cannotAct && !before.cannotAct;
  if (stops) aim(fighter, null);
  if (fighter.hp && (stops || (turns && sway.changesSide))) loseHandler(referee, fighter);
}

const toldOf = ({ unseen }: Workings): Partial<Report> => ({
  rule: 'effects',
  ...(unseen && { audience: 'gm' }),
});

/** Ends those of some creatures' effects that `ends` picks, with a line for each name. */
export function endEffects(
  referee: Referee,
  fight: Fight,
  fighters: readonly Fighter[],
  ends: (effect: Effect) => boolean,
): void {
  const freed = fighters.filter(({ effects }) => effects.some(ends));
  if (referee.log) {
    const keyOf = ({ name, unseen }: Effect) => `${!unseen} ${name}`;
    const ending = freed.flatMap(({ effects }) => effects.filter(ends));
    for (const [key, effect] of new Map(ending.map((effect) => [keyOf(effect), effect]))) {
      const theirs = freed.filter(
        (one) => isStanding(one) && one.effects.some((other) => keyOf(other) === key && ends(other)),
      );
      tell(
        referee,
        theirs,
        (some) => `${theyDo(some, 'is', 'are')} no longer ${effectPhrase(effect.name)}`,
        toldOf(effect),
      );
    }
  }
  for (const fighter of freed)
    setEffects(
      referee,
      fight,
      fighter,
      fighter.effects.filter((effect) => !ends(effect)),
    );
}

const isSameName = (one: string, other: string) =>
  one.length === other.length && one.toLowerCase() === other.toLowerCase();

export const isImmune = ({ figures: { immune } }: Fighter, name: string): boolean =>
  immune.some((other) => isSameName(other, name));

export const isImmuneTo = (fighter: Fighter, { name, formerly }: Preset): boolean =>
  isImmune(fighter, name) || !!formerly?.some((other) => isImmune(fighter, other));

const outlasts = (one: Effect, other: Effect): boolean =>
  one.unit === other.unit ? (one.until ?? Infinity) > (other.until ?? Infinity) : other.unit === 'rounds';

/** The same name does not stack: the longer stays. */
export function withEffect(effects: readonly Effect[], effect: Effect): readonly Effect[] {
  const same = effects.find(({ name }) => isSameName(name, effect.name));
  return same && !outlasts(effect, same) ? effects : [...effects.filter((other) => other !== same), effect];
}

const readied = new WeakMap<Preset, { effect: Effect; dice: Dice | null }>();

/** A forecast lands the same preset many thousand times. */
function ready(preset: Preset) {
  const { lasts, perLevel, affects, formerly, ...workings } = preset;
  const result = { effect: { ...workings, since: 0, until: null }, dice: lasts ? parseDice(lasts) : null };
  readied.set(preset, result);
  return result;
}

/** Rolls how long a preset lasts. The round in which it lands does not count. */
export function effectFrom(
  roller: Roller,
  now: { round: number; day: number },
  preset: Preset,
  level: number,
): Effect {
  const { effect, dice } = readied.get(preset) ?? ready(preset);
  const { name, unit, perLevel } = preset;
  const length = dice && Math.max(1, rollDice(roller, dice, `${name}: ${unit}`)) * (perLevel ? level : 1);
  return {
    ...effect,
    since: now.round,
    until: length ? (unit === 'days' ? now.day : now.round) + length : null,
  };
}

/** Puts one effect on some creatures, all for the same time. */
export function afflict(
  referee: Referee,
  fight: Fight,
  fighters: readonly Fighter[],
  preset: Preset,
  level: number,
): void {
  const roll = () => effectFrom(referee, fight, preset, level);
  const effect = preset.unseen ? referee.byApp(roll) : roll();
  if (referee.log) {
    const time = timeLeftText(effect, fight);
    const state = `${effectPhrase(effect.name)}${time && ` for ${time}`}`;
    tell(referee, fighters, (some) => `${theyDo(some, 'is', 'are')} ${state}`, {
      ...toldOf(effect),
      weight: 'hit',
    });
  }
  for (const fighter of fighters) setEffects(referee, fight, fighter, withEffect(fighter.effects, effect));
}

/** Those whom so many hit dice take, the weakest first. Under one die counts as half, and bonuses are ignored. */
function weakestWithin(fighters: readonly Fighter[], hitDice: number): Fighter[] {
  const rank = ({ figures }: Fighter) => rankOf(figures.hitDice);
  let left = hitDice;
  return [...fighters]
    .sort((a, b) => rank(a) - rank(b))
    .filter((fighter) => (left -= rank(fighter) < 1 ? 0.5 : fighter.figures.hitDice.count) >= 0);
}

/** Casts an effect at some creatures, with no save. Returns those that it takes. */
export function cast(
  referee: Referee,
  fight: Fight,
  chosen: readonly Fighter[],
  preset: Preset,
  level: number,
): Fighter[] {
  const { name, affects } = preset;
  let taken = chosen.filter((fighter) => !isImmuneTo(fighter, preset));
  if (affects) {
    const tooGreat = rankOf(parseDice(affects.immuneFrom));
    const hitDice = rollDice(referee, parseDice(affects.dice), `${name}: hit dice taken`);
    referee.log?.({
      text: `${name} takes up to ${count(hitDice, 'hit die', 'hit dice')}.`,
      rule: 'spell-effects',
      audience: preset.unseen ? 'gm' : ifSeen(chosen),
    });
    const open = taken.filter(
      (fighter) =>
        isStanding(fighter) &&
        rankOf(fighter.figures.hitDice) < tooGreat &&
        !fighter.effects.some((effect) => effect.name === name),
    );
    const within = new Set(weakestWithin(open, hitDice));
    taken = open.filter((fighter) => within.has(fighter));
  }
  if (taken.length) afflict(referee, fight, taken, preset, level);
  const spared = chosen.filter((fighter) => !taken.includes(fighter));
  tell(referee, spared, (some) => `${theyDo(some, 'is', 'are')} unaffected`, toldOf(preset));
  return taken;
}
