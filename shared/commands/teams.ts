import * as z from 'zod';
import { handles } from '../kennel/handlers';
import { makeHandlers } from '../kennel/people';
import { followHandler } from '../kennel/reveal';
import { callAfter, calledAfter, followMembers } from '../kennel/team-names';
import { createTeam, joinHandlersTeam, leaveTeams, splitTeam } from '../kennel/teams';
import { id, ids, name, type Id } from '../model/fields';
import { ifKnown } from '../model/known';
import { handledRoles, handlerTitle, roleNames, type Role } from '../model/vocabulary';
import { command, type Play } from '../play/play';
import { rowOf, rowsOf } from '../play/state';
import { refuse } from '../refusal';
import { nameOrCount } from '../words';

/** Going on past the warning teaches the role. */
export function requireHandler(play: Play, personId: Id, role: Role): void {
  const person = rowOf(play.campaign, 'people', personId);
  if (role === 'none') refuse('Dogs with no role have no handler. They take orders from an owner.');
  if (handles(person, role)) return;
  play.breakRule('handler', `${person.name} is not a ${handlerTitle(role)}, and would become one.`);
  play.edit('people', personId).handles.push(role);
}

export const teamCommands = {
  /** One team for each role among the dogs. */
  'team.create': command({
    input: z.object({ dogIds: ids, handlerId: id.nullable().default(null) }),
    run(play, { dogIds, handlerId }) {
      const dogs = rowsOf(play.campaign, 'dogs', dogIds);
      leaveTeams(play, dogIds);
      const teams = [...new Set(dogs.map(({ role }) => role))].map((role) => {
        if (handlerId) requireHandler(play, handlerId, role);
        return createTeam(play, {
          role,
          handlerId,
          dogIds: dogs.filter((dog) => dog.role === role).map(({ id }) => id),
        });
      });
      return {
        label: `Form ${nameOrCount(teams, 'team')}`,
        audience: ifKnown(play.campaign, dogs),
        ids: teams.map(({ id }) => id),
      };
    },
  }),

  /** Makes someone a handler, if need be, and moves the dogs into their team. */
  'team.handOver': command({
    input: z.object({ dogIds: ids, handlerId: id, role: z.enum(handledRoles) }),
    run(play, { dogIds, handlerId, role }) {
      const chosen = rowsOf(play.campaign, 'dogs', dogIds);
      const dogs = chosen.filter((dog) => dog.role === role);
      makeHandlers(play, [{ id: handlerId, role }]);
      const handler = rowOf(play.campaign, 'people', handlerId);
      const moving = dogs.map(({ id }) => id);
      leaveTeams(play, moving);
      if (moving.length) joinHandlersTeam(play, handlerId, role, moving);
      return {
        label: `Give ${nameOrCount(dogs, 'dog')} to ${handler.name} to handle`,
        audience: ifKnown(play.campaign, chosen, handler),
      };
    },
  }),

  'team.assign': command({
    input: z.object({ dogIds: ids, teamId: id.nullable() }),
    run(play, { dogIds, teamId }) {
      const dogs = rowsOf(play.campaign, 'dogs', dogIds);
      const who = nameOrCount(dogs, 'dog');
      if (teamId === null) {
        leaveTeams(play, dogIds);
        return { label: `Take ${who} out of the team`, audience: ifKnown(play.campaign, dogs) };
      }
      const team = play.edit('teams', teamId);
      const misfit = dogs.find((dog) => dog.role !== team.role);
      if (misfit)
        refuse(
          `A team is of one role (${roleNames[team.role]}), and ${misfit.name} has another. Change its role first.`,
        );
      const members = new Set(team.dogIds);
      const joining = dogs.map(({ id }) => id).filter((id) => !members.has(id));
      leaveTeams(play, joining);
      team.dogIds = team.dogIds.concat(joining);
      followHandler(play, team.handlerId, joining);
      followMembers(play.campaign, team);
      return { label: `Put ${who} in ${team.name}`, audience: ifKnown(play.campaign, dogs, team) };
    },
  }),

  'team.edit': command({
    input: z.object({ id, name: name.optional(), handlerId: id.nullable().optional() }),
    run(play, { id, name, handlerId }) {
      const team = play.edit('teams', id);

      if (handlerId !== undefined) {
        if (handlerId) requireHandler(play, handlerId, team.role);
        const followsHandler = calledAfter(play.campaign, team) !== undefined;
        team.handlerId = handlerId;
        followHandler(play, handlerId, team.dogIds);
        if (followsHandler) callAfter(play.campaign, team, handlerId);
      }
      team.name = name ?? team.name;
      return { label: `Edit ${team.name}`, audience: ifKnown(play.campaign, team) };
    },
  }),

  /** Moves a dog, and its team, ahead of the others that share the handler's limit. */
  'team.favour': command({
    input: z.object({ id, dogId: id }),
    run(play, { id, dogId }) {
      const team = play.edit('teams', id);
      const dog = rowOf(play.campaign, 'dogs', dogId);
      if (!team.dogIds.includes(dogId)) refuse(`${dog.name} is not in ${team.name}.`);
      team.dogIds = [dogId, ...team.dogIds.filter((other) => other !== dogId)];
      team.precedence =
        1 + Math.max(...Array.from(play.campaign.teams.values(), ({ precedence }) => precedence));
      return { label: `Put ${dog.name} first in ${team.name}`, audience: ifKnown(play.campaign, dog) };
    },
  }),

  'team.split': command({
    input: z.object({ id, dogIds: ids }),
    run(play, { id, dogIds }) {
      const team = rowOf(play.campaign, 'teams', id);
      const chosen = new Set(dogIds);
      const leaving = team.dogIds.filter((dogId) => chosen.has(dogId));
      if (!leaving.length || leaving.length === team.dogIds.length)
        refuse('To split a team, choose some of its dogs but not all.');
      const split = splitTeam(play, team, leaving);
      return { label: `Split ${team.name}`, audience: ifKnown(play.campaign, team), id: split.id };
    },
  }),

  'team.disband': command({
    input: z.object({ id }),
    run(play, { id }) {
      const team = rowOf(play.campaign, 'teams', id);
      play.remove('teams', id);
      return { label: `Disband ${team.name}`, audience: ifKnown(play.campaign, team) };
    },
  }),
};
