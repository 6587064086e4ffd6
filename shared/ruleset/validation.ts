import { limits } from '../limits';
import { parseDice } from '../dice/notation';
import type { Ruleset } from '../model/ruleset';
import { refuse } from '../refusal';
import { folded } from '../words';

function checkUnique(names: string[], what: string): void {
  const seen = new Set<string>();
  for (const name of names) {
    if (seen.has(folded(name))) refuse(`There are two ${what} called ${name}.`);
    seen.add(folded(name));
  }
}

function checkSkills({ skills }: Ruleset): void {
  checkUnique(
    skills.map(({ id }) => id),
    'skills',
  );
  checkUnique(
    skills.map(({ name }) => name),
    'skills',
  );
  const byId = new Map(skills.map((skill) => [skill.id, skill]));
  const sound = new Set<string>();
  const visit = (id: string, path: string[]): void => {
    const skill = byId.get(id) ?? refuse(`${path.at(-1)} needs a skill that is not in the list.`);
    if (sound.has(id)) return;
    if (path.includes(skill.name)) {
      refuse(
        `Prerequisites cannot go in a circle: ${[...path.slice(path.indexOf(skill.name)), skill.name].join(' needs ')}.`,
      );
    }
    for (const need of skill.needs) visit(need, [...path, skill.name]);
    sound.add(id);
  };
  for (const { id } of skills) visit(id, []);
}

function checkTrade({ gear, market }: Ruleset): void {
  checkUnique(
    gear.items.map(({ name }) => name),
    'kinds of gear',
  );
  if (market.leastMultiple > market.mostMultiple) refuse('A market’s least multiple is above its greatest.');
  for (const [settlement, dice] of Object.entries(market.stock))
    checkRange(dice, 1, limits.listed, `The dogs for sale in a ${settlement}`);
}

function checkRange(dice: string, least: number, most: number, what: string): void {
  const { count, sides, bonus } = parseDice(dice);
  if (count + bonus < least || count * sides + bonus > most)
    refuse(`${what} must come to between ${least} and ${most}.`);
}

function checkLife({ life }: Ruleset): void {
  if (
    life.adultMonths <= life.youngMonths ||
    12 * Math.min(life.oldYears, life.warOldYears) <= life.adultMonths
  )
    refuse('A dog must be young before it is an adult, and an adult before it is old.');
  checkRange(life.span, 1, 100, 'The years of old age');
  checkRange(life.litter, 1, 100, 'The pups of a litter');
}

function checkWork({ trail, hunt }: Ruleset): void {
  checkUnique(
    hunt.quarries.map(({ name }) => name),
    'quarries',
  );
  checkRange(trail.falseTrail, 0, 12, 'The hours of a false trail');
  checkRange(hunt.startDice, 1, 30, 'The dice for a quarry’s start');
}

/** Refuses a ruleset whose tables disagree with one another. */
export function checkRuleset(ruleset: Ruleset): void {
  checkSkills(ruleset);
  checkTrade(ruleset);
  checkWork(ruleset);
  checkLife(ruleset);
  checkUnique(
    ruleset.effects.map(({ name }) => name),
    'effects',
  );
  checkUnique(
    Object.values(ruleset.types).flatMap(({ breeds }) => breeds.map(({ name }) => name)),
    'breeds',
  );
  for (const [id, { shortest, tallest, bornWith }] of Object.entries(ruleset.types)) {
    if (shortest > tallest) refuse(`The ${id} type’s shortest height is above its tallest.`);
    if (bornWith.some((skillId) => !ruleset.skills.some((skill) => skill.id === skillId))) {
      refuse(`The ${id} type is born with a skill that is not in the list.`);
    }
  }
  for (const [manner, steps] of Object.entries(ruleset.reactions)) {
    const rising = steps.every(({ upTo }, index) => upTo > (steps[index - 1]?.upTo ?? 0));
    if (!rising || steps.at(-1)?.upTo !== 20)
      refuse(`The reactions to a newcomer who is ${manner} must rise to 20.`);
  }
  for (const [complexity, { baseTime }] of Object.entries(ruleset.complexities)) {
    const { count, bonus } = parseDice(baseTime);
    if (count + bonus < 1) refuse(`The base time of ${complexity} skills must come to at least 1.`);
  }
  for (const [role, commanders] of Object.entries(ruleset.orders)) {
    const runs = Object.values(commanders).flatMap((order) => (order ? [order.obeys, order.wrong] : []));
    if (runs.some((run) => run && run[0] > run[1]))
      refuse(`An order’s faces for the ${role} role must run from low to high.`);
  }
}
