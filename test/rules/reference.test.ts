import { defaultRuleset } from '@houndmaster/rules';
import { rulesetSchema } from '@houndmaster/rules/model/ruleset';
import { chapters, ruleById } from '@houndmaster/rules/reference/chapters';
import { quickReference } from '@houndmaster/rules/reference/quick-reference';
import { checkRuleset } from '@houndmaster/rules/ruleset/validation';
import { expect, test } from 'vitest';

const rules = Object.values(chapters).flatMap(Object.values);
const written = (ruleset) =>
  JSON.stringify(rules.map(({ text, table }) => [text(ruleset), table?.(ruleset)]));
const printed = (ruleset) => JSON.stringify(quickReference(ruleset));

function changed(path, value) {
  const copy = JSON.parse(JSON.stringify(defaultRuleset));
  path.slice(0, -1).reduce((part, key) => part[key], copy)[path.at(-1)] = value;
  return copy;
}

/** A null or an empty list is a leaf too. */
const leaves = (value, path = []) =>
  value && typeof value === 'object' && Object.keys(value).length
    ? Object.entries(value).flatMap(([key, part]) => leaves(part, [...path, key]))
    : [{ path, value }];

/** Every value in the ruleset that sits under the given key, at any depth. */
const valuesUnder = (wanted, value = defaultRuleset) =>
  Object.entries(value && typeof value === 'object' ? value : {}).flatMap(([key, part]) => [
    ...(key === wanted ? [part] : []),
    ...valuesUnder(wanted, part),
  ]);

/** Values to try: near ones, those of like fields, and those that the schema says it would take. */
function othersFor({ path, value }) {
  if (typeof value === 'boolean') return [!value];
  if (typeof value === 'number') return [value + 1, value - 1];
  const offered = rulesetSchema.safeParse(changed(path, '?')).error?.issues[0].values ?? [];
  const skillIds = defaultRuleset.skills.map(({ id }) => id);
  const like = [...valuesUnder(path.at(-1)), ...skillIds, [{ name: 'Lurcher', barred: false }]];
  return [...offered, ...(typeof value === 'string' ? [`${value}+1`, `1${value}`] : []), ...like].filter(
    (other) => JSON.stringify(other) !== JSON.stringify(value),
  );
}

function isValid(ruleset) {
  try {
    checkRuleset(rulesetSchema.parse(ruleset));
    return true;
  } catch {
    return false;
  }
}

test('a change to any field of the ruleset changes the reference', { timeout: 60_000 }, () => {
  const before = written(defaultRuleset);
  const [unshown, fixed] = [[], []];
  // A skill's id is only how other fields point at it.
  for (const leaf of leaves(defaultRuleset).filter(({ path }) => path.at(-1) !== 'id')) {
    const other = othersFor(leaf).find((other) => isValid(changed(leaf.path, other)));
    if (other === undefined) fixed.push(leaf.path.join('.'));
    else if (written(changed(leaf.path, other)) === before) unshown.push(leaf.path.join('.'));
  }
  expect(unshown).toEqual([]);
  // These cannot change alone: the 20 that ends each row of reactions, and the first face of a run of 1-1.
  expect(fixed).toEqual([
    ...Object.entries(defaultRuleset.reactions).map(
      ([manner, steps]) => `reactions.${manner}.${steps.length - 1}.upTo`,
    ),
    'orders.guard.handler.wrong.0',
  ]);
});

test('the reference says what more hit dice do in each edition', () => {
  const { text, origin } = ruleById('more-hit-dice');
  expect(origin).toBe('R');
  expect(text(defaultRuleset)).toContain('whatever its hit dice');
  expect(text(changed(['house', 'edition'], '1e'))).toContain('so does its attack');
});

test('our effects and the GM’s own are never credited to the host game', () => {
  const ruleset = changed(
    ['effects'],
    [...defaultRuleset.effects, { name: 'Hexed', lasts: '3', unit: 'days' }],
  );
  const listing = (id) => {
    const { origin, table } = ruleById(id);
    return [
      origin,
      ...table(ruleset)
        .slice(1)
        .map(([name]) => name),
    ].join(', ');
  };
  expect(listing('spell-effects')).toBe('G, Blessed, Magic sleep, Paralysed, Held, Stunned, Prone');
  expect(listing('effect-rulings')).toBe(
    'R, Webbed, Entangled, Charmed, Drained of blood, Diseased, Petrified, Hexed',
  );
});

test('the printed page follows the edition, the load and the war dogs’ orders', () => {
  const firstEdition = printed(changed(['house', 'edition'], '1e'));
  expect(firstEdition).toContain('the higher d6 acts first');
  expect(firstEdition).not.toContain('the lower acts first');
  expect(printed(defaultRuleset)).not.toContain('the higher d6');
  expect(printed(changed(['complexities', 'basic', 'load'], 2))).toContain(
    'By house rule a dog can study 2 Basic',
  );
  expect(printed(changed(['orders', 'war', 'handler', 'obeys'], [2, 6]))).toContain('obeying on 2-6');
});

test('the printed page has the figures of a dog with no role', () => {
  expect(printed(defaultRuleset)).toContain('It has size S, AC 7, HD 1+1');
  expect(printed(defaultRuleset)).toContain('Orders to a dog with no role');
});
