import { handles } from '../kennel/handlers';
import type { Campaign } from '../model/campaign';
import type { Person } from '../model/person';
import type { HandledRole } from '../model/vocabulary';
import { folded } from '../words';
import type { RosterDog } from './roster-row';

/** Someone whom a roster names as a master. */
export interface Master {
  name: string;
  /** The person of that name, if the campaign has one. */
  person: Person | undefined;
  /** The roles of their dogs that they do not handle. */
  unhandled: HandledRole[];
}

/** By folded name. Of two people with one name, a living one is meant. */
export function mastersOf(
  dogs: readonly RosterDog[],
  { people }: Pick<Campaign, 'people'>,
): Map<string, Master> {
  const known = new Map<string, Person>();
  for (const person of people.values())
    if (known.get(folded(person.name))?.dead ?? true) known.set(folded(person.name), person);
  const masters = new Map<string, Master>();
  for (const { master: name, role } of dogs) {
    const key = folded(name);
    if (!key) continue;
    const person = known.get(key);
    const master = masters.get(key) ?? { name: person?.name ?? name, person, unhandled: [] };
    masters.set(key, master);
    if (role !== 'none' && !(person && handles(person, role)) && !master.unhandled.includes(role))
      master.unhandled.push(role);
  }
  return masters;
}
