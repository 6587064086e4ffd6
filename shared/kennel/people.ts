import { ordinaryFigures } from '../model/ordinary';
import { rowOf } from '../play/state';
import { refuse } from '../refusal';
import { type Campaign } from '../model/campaign';
import type { Id } from '../model/fields';
import type { Person } from '../model/person';
import { newUid } from '../model/uid';
import type { HandledRole } from '../model/vocabulary';
import type { Play } from '../play/play';
import { teamsByDog } from './handlers';
import { joinHandlersTeam } from './teams';

/** Only a name is needed: the rest starts as an ordinary person. */
export const createPerson = (
  play: Play,
  spec: Partial<Omit<Person, 'id' | 'uid'>> & { name: string },
): Person =>
  play.add('people', (id) => ({
    id,
    uid: newUid(play.campaign, id, spec.name),
    kind: 'character',
    party: spec.kind !== 'npc',
    revealed: false,
    dead: false,
    charisma: 10,
    wisdom: 10,
    loyaltyBonus: null,
    handles: [],
    animalTraining: false,
    animalLore: false,
    animalHandling: false,
    ...ordinaryFigures(),
    hp: 6,
    wounds: 0,
    effects: [],
    notes: '',
    ...spec,
  }));

/** Teaches people roles. Those of each one's own dogs that have the role and are in no team become their team. */
export function makeHandlers(play: Play, pupils: { id: Id; role: HandledRole }[]): void {
  const joining = new Map(
    pupils.map((pupil) => [`${pupil.id} ${pupil.role}`, { ...pupil, dogIds: [] as Id[] }]),
  );
  const teams = teamsByDog(play.campaign.teams);
  for (const dog of play.campaign.dogs.values()) {
    if (dog.status === 'active' && !teams.has(dog.id))
      joining.get(`${dog.masterId} ${dog.role}`)?.dogIds.push(dog.id);
  }
  for (const { id, role, dogIds } of joining.values()) {
    const person = play.edit('people', id);
    if (!person.handles.includes(role)) person.handles.push(role);
    if (dogIds.length) joinHandlersTeam(play, id, role, dogIds);
  }
}

export const isAlive = ({ people }: Pick<Campaign, 'people'>, id: Id | null): boolean =>
  people.get(id ?? 0)?.dead === false;

export function livingPerson(campaign: Campaign, id: Id): Person {
  const person = rowOf(campaign, 'people', id);
  return person.dead ? refuse(`${person.name} is dead.`) : person;
}
