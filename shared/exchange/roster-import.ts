import * as z from 'zod';
import { createDog } from '../kennel/breeding';
import { handles } from '../kennel/handlers';
import { createPerson, makeHandlers } from '../kennel/people';
import { checkDogLimit } from '../limits';
import type { Campaign } from '../model/campaign';
import { dogSchema, knownSkillSchema } from '../model/dog';
import { hitPoints, perTrait, score, text } from '../model/fields';
import type { Person } from '../model/person';
import type { HandledRole } from '../model/vocabulary';
import { command } from '../play/play';
import { folded, nameOrCount } from '../words';
import type { RosterDog } from './roster-row';

/** Someone whom a roster names as a master. */
export interface Master {
  name: string;
  /** The person of that name, if the campaign has one. */
  person: Person | undefined;
  /** The roles of his dogs that he does not handle. */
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

const rosterDog = dogSchema
  .pick({ name: true, type: true, breed: true, role: true, description: true, notes: true })
  .extend({
    master: text,
    traits: perTrait(score).partial(),
    hp: hitPoints.optional(),
    skills: z.array(knownSkillSchema.pick({ skillId: true, detail: true })),
  });

export const importRoster = command({
  input: z.object({
    dogs: z.array(rosterDog).min(1, 'there are none to import'),
    makeHandlers: z.boolean().default(false),
  }),
  run(play, { dogs, makeHandlers: asHandlers }) {
    checkDogLimit(play.campaign.dogs.size + dogs.length);
    const masterIds = new Map<string, number>();
    const pupils = [];
    for (const [key, { name, person, unhandled }] of mastersOf(dogs, play.campaign)) {
      const { id } = person ?? createPerson(play, { name });
      masterIds.set(key, id);
      pupils.push(...unhandled.map((role) => ({ id, role })));
    }
    if (asHandlers) makeHandlers(play, pupils);
    const ids = dogs.map(
      (dog) => createDog(play, { ...dog, masterId: masterIds.get(folded(dog.master)) }).id,
    );
    return { label: `Import ${nameOrCount(dogs, 'dog')}`, ids };
  },
});
