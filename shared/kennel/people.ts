import type { Id } from '../model/fields';
import type { Person } from '../model/person';
import type { HandledRole } from '../model/vocabulary';
import type { Play } from '../play/play';
import { teamsByDog } from './handlers';
import { joinHandlersTeam } from './teams';

/** Only a name is needed: the rest starts as an ordinary person. */
export const createPerson = (play: Play, spec: Partial<Omit<Person, 'id'>> & { name: string }): Person =>
  play.add('people', (id) => ({
    id,
    kind: 'character',
    party: spec.kind !== 'npc',
    dead: false,
    charisma: 10,
    wisdom: 10,
    loyaltyBonus: null,
    handles: [],
    animalTraining: false,
    animalLore: false,
    animalHandling: false,
    ac: 10,
    hp: 6,
    wounds: 0,
    thac0: 20,
    damage: '1d6',
    notes: '',
    ...spec,
  }));

/** Teaches a person a role. Those of his own dogs that have it and are in no team become his team. */
export function makeHandler(play: Play, personId: Id, role: HandledRole): void {
  const person = play.edit('people', personId);
  if (!person.handles.includes(role)) person.handles.push(role);
  const teams = teamsByDog(play.campaign.teams);
  const dogIds = [...play.campaign.dogs.values()]
    .filter(
      (dog) =>
        dog.masterId === personId && dog.role === role && dog.status === 'active' && !teams.has(dog.id),
    )
    .map(({ id }) => id);
  if (dogIds.length) joinHandlersTeam(play, personId, role, dogIds);
}
