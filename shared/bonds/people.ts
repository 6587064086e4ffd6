import type { Campaign } from '../model/campaign';
import type { Id } from '../model/fields';
import type { Person } from '../model/person';
import { rowOf } from '../play/state';
import { refuse } from '../refusal';

export const isAlive = ({ people }: Pick<Campaign, 'people'>, id: Id | null): boolean =>
  people.get(id ?? 0)?.dead === false;

export function livingPerson(campaign: Campaign, id: Id): Person {
  const person = rowOf(campaign, 'people', id);
  return person.dead ? refuse(`${person.name} is dead.`) : person;
}
