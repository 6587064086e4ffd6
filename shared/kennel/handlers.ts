import type { Campaign } from '../model/campaign';
import type { Dog } from '../model/dog';
import type { Id } from '../model/fields';
import type { Person } from '../model/person';
import type { Team } from '../model/team';
import type { Role } from '../model/vocabulary';
import { defaultRuleset } from '../ruleset/default';
import { dogsWorth } from './beasts';

/** How many dogs of a role one handler commands. A typed loyalty bonus stands in for Charisma's. */
export function handlerLimit(
  { role, charisma, loyaltyBonus }: { role: Role; charisma: number; loyaltyBonus?: number | null },
  ruleset = defaultRuleset,
): number {
  if (role === 'none') return 0;
  return (
    ruleset.roles[role].dogsPerHandler +
    (loyaltyBonus ?? ruleset.loyaltyBonus[Math.min(25, charisma) - 1] ?? 0)
  );
}

export const handles = (person: Person, role: Role): boolean => (person.handles as Role[]).includes(role);

const activeDogsOf = (campaign: Campaign, team: Team): Dog[] =>
  team.dogIds.map((id) => campaign.dogs.get(id)).filter((dog): dog is Dog => dog?.status === 'active');

export interface TeamControl {
  team: Team;
  /** The assigned handler, if alive and trained in the role. */
  handler: Person | undefined;
  limit: number;
  within: Dog[];
  over: Dog[];
}

/** How many from the front of a list fit in a handler's room, given what each counts as. */
export function howManyFit(worths: readonly number[], room: number): number {
  let left = room;
  const firstOver = worths.findIndex((worth) => (left -= worth) < 0);
  return firstOver < 0 ? worths.length : firstOver;
}

/** Shares each handler's limit among their teams of a role, by precedence and then by age. */
export function teamControl(campaign: Campaign, counts: (dog: Dog) => boolean = () => true): TeamControl[] {
  const used = new Map<string, number>();
  const teams = [...campaign.teams.values()].sort((a, b) => b.precedence - a.precedence);
  return teams.map((team) => {
    const assigned = team.handlerId === null ? undefined : campaign.people.get(team.handlerId);
    const handler = assigned && !assigned.dead && handles(assigned, team.role) ? assigned : undefined;
    const limit = handler ? handlerLimit({ ...handler, role: team.role }, campaign.ruleset) : 0;
    const key = `${team.handlerId} ${team.role}`;
    const dogs = activeDogsOf(campaign, team).filter(counts);
    const room = Math.max(0, limit - (used.get(key) ?? 0));
    used.set(
      key,
      dogs.reduce((sum, dog) => sum + dogsWorth(dog), used.get(key) ?? 0),
    );
    const fit = howManyFit(dogs.map(dogsWorth), room);
    return { team, handler, limit, within: dogs.slice(0, fit), over: dogs.slice(fit) };
  });
}

export type Handlers = Pick<ReadonlyMap<Id, Person>, 'get'>;

/** By dog id, the handler who has it within their limit. */
export const handlersByDog = (campaign: Campaign, counts?: (dog: Dog) => boolean): Map<Id, Person> =>
  new Map(
    teamControl(campaign, counts).flatMap(({ handler, within }) =>
      handler ? within.map((dog) => [dog.id, handler] as const) : [],
    ),
  );

export function teamsByDog(teams: Campaign['teams']): Map<Id, Team> {
  const index = new Map<Id, Team>();
  for (const team of teams.values()) for (const dogId of team.dogIds) index.set(dogId, team);
  return index;
}
