import { followHandler } from './reveal';
import type { Dog } from '../model/dog';
import type { Id } from '../model/fields';
import type { Team } from '../model/team';
import { roleNames, type Role } from '../model/vocabulary';
import type { Play } from '../play/play';
import { personName } from '../play/state';
import { capitalised } from '../words';
import { handles } from './handlers';

/** "Hild’s war dogs", or "War dogs" when they are nobody's. */
export function teamName(role: Role, whose: string): string {
  const dogs = role === 'none' ? 'dogs' : `${roleNames[role]}s`;
  return whose ? `${whose}’s ${dogs}` : capitalised(dogs);
}

export function createTeam(
  play: Play,
  { name, role, handlerId, dogIds }: Omit<Team, 'id' | 'name' | 'precedence'> & { name?: string },
): Team {
  followHandler(play, handlerId, dogIds);
  return play.add('teams', (id) => ({
    id,
    name: name || teamName(role, personName(play.campaign, handlerId)),
    role,
    handlerId,
    dogIds,
    precedence: 0,
  }));
}

/** A team that loses its last dog is disbanded. */
export function leaveTeams(play: Play, dogIds: readonly Id[]): void {
  const leaving = new Set(dogIds);
  for (const team of [...play.campaign.teams.values()]) {
    const staying = team.dogIds.filter((id) => !leaving.has(id));
    if (staying.length === team.dogIds.length) continue;
    if (staying.length) play.edit('teams', team.id).dogIds = staying;
    else play.remove('teams', team.id);
  }
}

/** Puts dogs that are in no team into a handler's first team of their role. */
export function joinHandlersTeam(play: Play, handlerId: Id, role: Role, dogIds: Id[]): void {
  for (const team of play.campaign.teams.values()) {
    if (team.handlerId === handlerId && team.role === role) {
      const edited = play.edit('teams', team.id);
      for (const id of dogIds) edited.dogIds.push(id);
      followHandler(play, handlerId, dogIds);
      return;
    }
  }
  createTeam(play, { role, handlerId, dogIds });
}

/** For a dog that is in no team. Nothing happens unless its master handles its role. */
export function joinMastersTeam(play: Play, dog: Dog): void {
  const master = dog.masterId === null ? undefined : play.campaign.people.get(dog.masterId);
  if (master && handles(master, dog.role)) joinHandlersTeam(play, master.id, dog.role, [dog.id]);
}

/** Moves some of a team's dogs into a new team under the same handler. */
export function splitTeam(play: Play, team: Team, dogIds: Id[]): Team {
  const stem = team.name.replace(/ \d+$/, '');
  const taken = new Set(Array.from(play.campaign.teams.values(), ({ name }) => name));
  let number = 2;
  while (taken.has(`${stem} ${number}`)) number++;
  leaveTeams(play, dogIds);
  return createTeam(play, { name: `${stem} ${number}`, role: team.role, handlerId: team.handlerId, dogIds });
}
