// Gives a campaign other secrets. It finds them through the table in model/secrecy.ts, and knows none by name.
import { schemas } from '@houndmaster/rules/model/campaign';
import { guardsOf } from '@houndmaster/rules/model/classify';
import { entrySchema } from '@houndmaster/rules/model/journal';
import { renumbered } from '@houndmaster/rules/model/references';
import { entrySecrecy, secrecy } from '@houndmaster/rules/model/secrecy';
import { partNames, tableNames } from '@houndmaster/rules/model/vocabulary';
import { copyOf, fromData, toData } from '@houndmaster/rules/play/state';
import { forPlayers } from '@houndmaster/rules/players/campaign';
import { lineForPlayers, linesForPlayers } from '@houndmaster/rules/players/journal';

/** Every text that is made up here matches this. */
export const MADE_UP = /Secret#\d+/g;

/** The path of every field that the table can withhold. */
export const secretPaths = (classified, path) =>
  guardsOf(classified).flatMap(([field, rule]) =>
    'standIn' in rule ? `${path}.${field}` : secretPaths(rule, `${path}.${field}`),
  );

const isObject = (value) => typeof value === 'object' && value !== null;

/** Each plain value under a field. `probe` is the same holder with other ids, which tells ids from figures. */
function* valuesUnder(holder, probe, field, path) {
  const held = holder[field];
  if (isObject(held)) {
    for (const key of Object.keys(held))
      if (key in probe[field]) yield* valuesUnder(held, probe[field], key, path);
  } else if (held === probe[field] && field !== 'skillId') yield { holder, field, path };
}

/** Each place in a row that the table may withhold. In a row that is withheld whole, that is every place. */
function* secretsIn(row, probe, classified, path, withheld = classified.shownIf?.(row) === false) {
  if (withheld) for (const field of Object.keys(row)) yield* valuesUnder(row, probe, field, path);
  for (const [field, rule] of withheld ? [] : guardsOf(classified)) {
    const [held, at] = [row[field], `${path}.${field}`];

    if ('standIn' in rule)
      yield* [...valuesUnder(row, probe, field, at), { holder: row, field, path: at, blank: rule }];
    else if (!Array.isArray(held)) yield* held ? secretsIn(held, probe[field], rule, at) : [];
    else for (const [index, item] of held.entries()) yield* secretsIn(item, probe[field][index], rule, at);
  }
}

/** Puts another valid value in a place, if one can be found. A `blank` place is a whole field, to empty or to fill. */
function change({ holder, field, blank }, problemOf, random) {
  const held = holder[field];
  const madeUp = `Secret#${random.between(1, 1e9)}`;
  const others = blank
    ? held == null
      ? [holder.id, madeUp]
      : [structuredClone(blank.standIn(holder))]
    : {
        boolean: [!held],
        number: [held + random.between(-4, 4), held + 1],
        string: [madeUp, random.dice(), `1/${random.between(2, 9)}`],
      }[typeof held];
  for (const other of others ?? []) {
    holder[field] = other;
    const problem = problemOf();
    if (!problem) return;
    if (problem.values && others.length < 4) others.push(random.oneOf(problem.values));
  }
  holder[field] = held;
}

/**
 * Changes every secret name and sentence, and other secrets one time in `rarity`. A change is taken back if `view` shows it, as when it would make
 * a private note public. The paths of those that stand are added to `changed`.
 */
function changeAll(places, { schema, row, view, random, rarity, changed }) {
  const before = view();
  const isDue = ({ holder, field, blank }) =>
    blank
      ? random.oneIn(4 * rarity)
      : (typeof holder[field] === 'string' && /[A-Z]/.test(holder[field])) || random.oneIn(rarity);
  for (const place of places.filter(isDue)) {
    const held = place.holder[place.field];
    change(place, () => schema.safeParse(row).error?.issues[0], random);
    if (place.holder[place.field] === held) continue;
    if (view() === before) changed.add(place.path);
    else place.holder[place.field] = held;
  }
}

function disguiseRows(data, how) {
  const campaign = fromData(data);
  const known = forPlayers(campaign);
  const view = () => JSON.stringify({ ...toData(forPlayers(campaign)), ruleset: 0, calendar: 0 });
  for (const table of tableNames) {
    for (const row of [...data[table]]) {
      const withheld = !known[table].has(row.id);
      const probe = renumbered(table, row, (id) => -id);
      const places = [...secretsIn(row, probe, secrecy[table], table, withheld)];
      changeAll(places, { ...how, schema: schemas[table], row, view });
    }
  }
  for (const part of partNames) {
    const row = data[part];
    changeAll(
      [...secretsIn(row, row, secrecy[part], part)].filter(({ blank }) => !blank),
      { ...how, schema: schemas[part], row, view },
    );
  }
}

function disguiseJournal(journal, known, how) {
  for (const row of journal.flat()) {
    const view = () => JSON.stringify(lineForPlayers(known, row));
    const places = [...secretsIn(row, row, entrySecrecy, 'lines', !view())];
    changeAll(places, { ...how, schema: entrySchema, row, view });
  }
  const secretPages = journal.filter((page) => !linesForPlayers(known, page).length);
  for (const page of how.random.noneOrSomeOf(secretPages))
    journal.splice(how.random.between(0, journal.length), 0, page);
}

/** The same game, but for its secrets. */
export function disguised({ campaign, journal }, random, changed) {
  const [data, pages] = copyOf([toData(campaign), journal]);
  const how = { random, changed, rarity: random.oneOf([1, 3, 9]) };
  disguiseRows(data, how);
  data.counters.nextId = Math.max(data.counters.nextId, campaign.counters.nextId);
  disguiseJournal(pages, forPlayers(campaign), how);
  return { campaign: fromData(data), journal: pages };
}

/** How many secrets there are is a secret too, so this adds copies of some secret rows. */
export function withMoreSecrets({ campaign, journal }, random) {
  const data = toData(campaign);
  // Said here, and not asked of the app, so that a row which the app wrongly shows is caught. No dog is tied to a copy.
  const isOutsider = (person) => !person?.party && !person?.revealed;
  const isSecret = {
    people: isOutsider,
    dogs: (dog) => !dog.revealed && isOutsider(campaign.people.get(dog.masterId)),
    places: () => true,
    scenes: ({ stage }) => stage === 'prepared',
    notes: (note) => !note.public,
    markets: ({ revealed }) => !revealed,
  };
  for (const table of tableNames.filter((table) => table !== 'teams')) {
    for (const row of random.noneOrSomeOf(data[table].filter(isSecret[table])))
      data[table].push({ ...copyOf(row), id: data.counters.nextId++ });
  }
  return { campaign: fromData(data), journal };
}
