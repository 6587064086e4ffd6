import { presets } from '@houndmaster/rules/dates/presets';
import { chosenDogs } from '@houndmaster/rules/exchange/chosen-dogs';
import { resolutions } from '@houndmaster/rules/exchange/merge-plan';
import { groupIds } from '@houndmaster/rules/model/figure-vocabulary';
import { complexityIds, mannerIds, roleIds, traitIds, typeIds } from '@houndmaster/rules/model/vocabulary';
import { copyOf, toData } from '@houndmaster/rules/play/state';
import { playerCopy } from '@houndmaster/rules/players/player-copy';
import { anyId, namedSkill, nearbyDay, rowsIn, someIds, someTraits } from './choices';
import { dogFields } from './dogs';

/** For each table of the rules, a change that is made to a copy of it. */
const ruleChanges = {
  life: (life, random) =>
    Object.assign(life, { oldYears: random.between(3, 9), youngMonths: random.between(1, 9) }),
  keep: (keep, random) => (keep.wages = random.between(0, 9)),
  trail: (trail, random) =>
    Object.assign(trail, { tries: random.between(1, 5), untrained: random.between(0, 4) }),
  chase: (chase, random) =>
    Object.assign(chase, { rounds: random.between(1, 12), push: random.oneOf(['2', '4/3']) }),
  hunt: (hunt, random) => (hunt.checksPerDay = random.between(1, 6)),
  sled: (sled, random) => (sled.pull = random.between(40, 200)),
  schooling: (schooling, random) => (schooling.veteranSkills = random.between(0, 3)),
  gear: ({ items }, random) =>
    Object.assign(random.oneOf(items), { name: random.text('Gear'), armour: random.between(0, 3) }),
  market: (market, random) => (market.flawOneIn = random.between(1, 6)),
  house: (house, random) =>
    Object.assign(
      house,
      random.someFields({
        edition: random.oneOf(['2e', '1e']),
        ascendingAc: random.flag(),
        damageTrait: random.oneOf(['aggressiveness', 'strength']),
        nerveRoll: random.oneOf(['trait', '2d10', '2d6']),
        generousGame: random.flag(),
        deathsDoor: random.flag(),
        dicePerDog: random.flag(),
        weekDays: random.between(5, 10),
        monthDays: random.between(20, 40),
        purebredMultiple: random.between(2, 10),
      }),
    ),
  types: (types, random) =>
    (types[random.oneOf(typeIds)].bonus[random.oneOf(traitIds)] = random.between(-3, 3)),
  roles: (roles, random) =>
    Object.assign(roles[random.oneOf(roleIds)], {
      hitDice: random.between(1, 4),
      bite: random.dice(),
      dogsPerHandler: random.between(0, 8),
    }),
  modifiers: (modifiers, random) =>
    Object.assign(random.oneOf(modifiers), {
      trainingEighths: random.between(1, 16),
      hp: random.between(-5, 5),
    }),
  loyaltyBonus: (bonuses, random) => (bonuses[random.between(0, 24)] = random.between(0, 20)),
  reactions: (reactions, random) => (random.oneOf(reactions[random.oneOf(mannerIds)]).reaction = 'friendly'),
  complexities: (complexities, random) =>
    Object.assign(complexities[random.oneOf(complexityIds)], {
      baseTime: random.oneOf(['1d4', '2d6+1']),
      load: random.between(1, 4),
    }),
  skills: (skills, random) =>
    Object.assign(random.oneOf(skills), {
      slots: random.between(0, 4),
      complexity: random.oneOf(complexityIds),
    }),
  orders: (orders, random) =>
    (orders[random.oneOf(roleIds)].owner = random.flag()
      ? null
      : { obeys: [1, random.between(1, 6)], wrong: random.oneOf([null, [5, 6]]) }),
  classes: (classes, random) =>
    (classes[random.oneOf(groupIds)].saves[0][random.between(0, 4)] = random.between(2, 20)),
  monsters: (monsters, random) => (monsters.xp[random.between(0, 3)] = random.between(0, 500)),
  morale: (morale, random) =>
    Object.assign(morale, { ordinary: random.between(2, 20), halfLost: random.between(-6, 0) }),
  missiles: (missiles, random) => (missiles.range.long = random.between(-8, 0)),
  effects: (effects, random) =>
    Object.assign(random.oneOf(effects), { toHit: random.between(-3, 3), lasts: random.dice() }),
};

function changedTable(ruleset, random, name) {
  const table = copyOf(ruleset[name]);
  ruleChanges[name](table, random);
  return [name, table];
}

/** Some of the campaign's dogs, as they might come back from a player or from another GM. */
function returningFile(campaign, random) {
  const whole = { campaign: copyOf(toData(campaign)), journal: [] };
  const chosen = chosenDogs(whole, someIds(campaign, random, 'dogs'));
  const file = random.oneIn(3) ? playerCopy(chosen) : chosen;
  const { info, dogs, people } = file.campaign;
  for (const row of random.noneOrSomeOf([...dogs, ...people])) row.name = random.text('Traveller');
  for (const row of random.noneOrSomeOf([...dogs, ...people])) row.wounds = random.between(0, 3);
  if (random.flag()) {
    Object.assign(info, { id: `abroad-${random.between(1, 999_999)}`, day: random.between(0, 500) });
    for (const row of [...dogs, ...people]) row.uid = `${info.id}:${row.id}`;
  }
  return file;
}

/** The campaign as a whole: its calendar, its rules and what is brought into it. */
export const campaignInputs = {
  'campaign.rename': (_, random) => ({ name: random.text('Campaign') }),

  'campaign.merge': (campaign, random) => {
    const file = returningFile(campaign, random);
    const rows = [...file.campaign.dogs, ...file.campaign.people];
    const choices = random.someOf(rows, 4).map(({ id }) => [id, random.oneOf(resolutions)]);
    return { file, ...(!random.oneIn(4) && { choices }) };
  },

  'roster.import': (campaign, random) => ({
    dogs: random.listOf(3, () => ({
      ...dogFields(campaign, random),
      master: random.oneOf([
        '',
        random.text('Master'),
        ...rowsIn(campaign, 'people').map(({ name }) => name),
      ]),
      traits: someTraits(random),
      skills: random.flag() ? [] : random.listOf(4, () => namedSkill(campaign, random)),
      ...random.someFields({ hp: random.between(1, 25) }),
    })),
    ...random.someFields({ makeHandlers: random.flag() }),
  }),

  'calendar.set': (_, random) => {
    const calendar = random.oneOf(Object.values(presets));
    if (!calendar.months.length) return { calendar };
    const month = random.oneOf(calendar.months.filter(({ days }) => days));
    const today = {
      year: random.between(-50, 3000),
      month: calendar.months.indexOf(month),
      day: random.between(1, month.days),
    };
    return { calendar, today };
  },

  'note.add': (campaign, random) => ({
    day: nearbyDay(campaign, random),
    text: random.text('Note'),
    ...random.someFields({ public: !random.oneIn(4) }),
  }),

  'note.edit': (campaign, random) => ({
    id: anyId(campaign, random, 'notes'),
    ...random.someFields({
      day: nearbyDay(campaign, random),
      text: random.text('Note'),
      public: random.flag(),
    }),
  }),

  'note.remove': (campaign, random) => ({ id: anyId(campaign, random, 'notes') }),

  'rules.edit': ({ ruleset }, random) =>
    Object.fromEntries(
      random.someOf(Object.keys(ruleset)).map((name) => changedTable(ruleset, random, name)),
    ),

  'rules.addSkill': (_, random) => ({ name: random.text('Skill') }),
  'rules.removeSkill': ({ ruleset }, random) => ({ id: random.oneOf(ruleset.skills).id }),

  'rules.renameBreed': ({ ruleset }, random) => {
    const type = random.oneOf(typeIds);
    return { type, from: random.oneOf(ruleset.types[type].breeds).name, to: random.text('Breed') };
  },

  'rules.reset': ({ ruleset }, random) => ({ tables: random.someOf(Object.keys(ruleset), 5) }),
};
