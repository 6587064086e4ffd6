import type { Campaign, Row, TableName } from '../model/campaign';
import { shownRows, withoutSecrets } from '../model/classify';
import type { Dog } from '../model/dog';
import type { Id } from '../model/fields';
import type { Absences, Journey } from '../model/journey';
import { isKnownDog, isKnownPerson } from '../model/known';
import { eachReference, type Reference } from '../model/references';
import { secrecy } from '../model/secrecy';
import type { Team } from '../model/team';
import { tableNames } from '../model/vocabulary';
import { sceneForPlayers } from './scene';

/** Gives a row stand-ins for its secrets. */
type Strip = <Name extends TableName>(table: Name, row: Row<Name>) => Row<Name>;

const strip: Strip = (table, row) => withoutSecrets(secrecy[table], row);

const byId = <Item extends { id: Id }>(rows: Item[]) => new Map(rows.map((row) => [row.id, row]));

/** Teams with only their known dogs. Precedence is counted afresh, or its gaps would tell of secret teams. */
function knownTeams({ teams }: Campaign, dogs: Campaign['dogs']): Team[] {
  const known = [...teams.values()].filter(({ dogIds }) => dogIds.some((id) => dogs.has(id)));
  const ranks = [...new Set([0, ...known.map(({ precedence }) => precedence)])].sort((a, b) => a - b);
  return known.map((team) => {
    const [dogIds, precedence] = [team.dogIds.filter((id) => dogs.has(id)), ranks.indexOf(team.precedence)];
    const isSame = dogIds.length === team.dogIds.length && precedence === team.precedence;
    return strip('teams', isSame ? team : { ...team, dogIds, precedence });
  });
}

/** That an advance halted for a secret would tell the secret's day. */
function knownJourney(journey: Journey, isKnown: (id: Id) => boolean): Journey {
  const sifted = <Item extends Absences>(item: Item): Item => ({
    ...item,
    behindIds: item.behindIds.filter(isKnown),
    aloneIds: item.aloneIds.filter(isKnown),
  });
  return { ...sifted(journey), left: journey.haltIsSecret ? [] : journey.left.map(sifted) };
}

/**
 * A campaign as the players may know it. Secret rows are left out, and secret fields hold their stand-ins, so the
 * rules and the screens can read it as they do any other. Everything that reaches a player is made from this.
 */
export function forPlayers(campaign: Campaign, stripped = strip): Campaign {
  const dogs = new Map<Id, Dog>();
  for (const dog of campaign.dogs.values())
    if (isKnownDog(campaign, dog)) dogs.set(dog.id, stripped('dogs', dog));
  const teams = knownTeams(campaign, dogs);
  const met = new Set<Id>();
  const meet = (id: Id, { to }: Reference) => (to === 'people' || to === 'places') && met.add(id);
  for (const dog of dogs.values()) eachReference('dogs', dog, meet);
  for (const team of teams) eachReference('teams', team, meet);
  const people = byId(
    [...campaign.people.values()]
      .filter((person) => isKnownPerson(person) || met.has(person.id))
      .map((person) => stripped('people', person)),
  );
  const { info } = campaign;
  const journey = info.journey && knownJourney(info.journey, (id) => dogs.has(id) || people.has(id));
  const places = [...campaign.places.values()].filter(({ id }) => met.has(id));
  return {
    info: withoutSecrets(secrecy.info, journey ? { ...info, journey } : info),
    counters: withoutSecrets(secrecy.counters, campaign.counters),
    ruleset: withoutSecrets(secrecy.ruleset, campaign.ruleset),
    calendar: withoutSecrets(secrecy.calendar, campaign.calendar),
    dogs,
    teams: byId(teams),
    people,
    places: byId(places.map((place) => stripped('places', place))),
    notes: byId(shownRows(secrecy.notes, [...campaign.notes.values()])),
    markets: byId(shownRows(secrecy.markets, [...campaign.markets.values()])),
    scenes: byId([...campaign.scenes.values()].flatMap((scene) => sceneForPlayers(campaign, scene) ?? [])),
  };
}

function hasSameRows(a: ReadonlyMap<Id, unknown>, b: ReadonlyMap<Id, unknown>): boolean {
  if (a.size !== b.size) return false;
  for (const [id, row] of a) if (b.get(id) !== row) return false;
  return true;
}

/**
 * `forPlayers` for a campaign whose rows are replaced and never changed, as a window's are.
 * A row or table that has not changed comes back as the same object, so nothing is drawn again for it.
 */
export function rememberingForPlayers(): (campaign: Campaign) => Campaign {
  const made = new WeakMap<object, object>();
  const remembered: Strip = (table, row) => {
    if (!made.has(row)) made.set(row, strip(table, row));
    return made.get(row) as typeof row;
  };
  let last: Campaign | undefined;
  return (campaign) => {
    const next = forPlayers(campaign, remembered);
    for (const table of tableNames)
      if (last && hasSameRows(last[table], next[table])) Object.assign(next, { [table]: last[table] });
    if (last && JSON.stringify(last.info) === JSON.stringify(next.info))
      Object.assign(next, { info: last.info });
    return (last = next);
  };
}
