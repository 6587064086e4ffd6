import type { Dog } from '../model/dog';
import type { Id } from '../model/fields';
import type { Team } from '../model/team';
import type { Role } from '../model/vocabulary';
import type { Play } from '../play/play';
import { personName } from '../play/state';
import { handles } from './handlers';
import { followHandler } from './reveal';
import { followMembers, nameTeams, teamName } from './team-names';

export function createTeam(
  play: Play,
  { name, role, handlerId, dogIds }: Omit<Team, 'id' | 'name' | 'precedence'> & { name?: string },
): Team {
  followHandler(play, handlerId, dogIds);
  const team = play.add('teams', (id) => ({ id, name: '', role, handlerId, dogIds, precedence: 0 }));
  nameTeams(play.campaign, [team], name || teamName(role, personName(play.campaign, handlerId)));
  followMembers(play.campaign, team);
  return team;
}

/** A team that loses its last dog is disbanded. */
export function leaveTeams(play: Play, dogIds: readonly Id[]): void {
  const leaving = new Set(dogIds);
  for (const team of [...play.campaign.teams.values()]) {
    const staying = team.dogIds.filter((id) => !leaving.has(id));
    if (staying.length === team.dogIds.length) continue;
    if (staying.length)
      followMembers(play.campaign, Object.assign(play.edit('teams', team.id), { dogIds: staying }));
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
      followMembers(play.campaign, edited);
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
  leaveTeams(play, dogIds);
  return createTeam(play, { name: team.name, role: team.role, handlerId: team.handlerId, dogIds });
}
