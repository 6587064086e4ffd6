import { groupedBy } from '../grouped';
import type { Campaign } from '../model/campaign';
import type { Id } from '../model/fields';
import { ifKnown, isKnownDog } from '../model/known';
import type { Team } from '../model/team';
import type { Role } from '../model/vocabulary';
import type { Play } from '../play/play';
import { personName } from '../play/state';
import { capitalised } from '../words';
import { roleWords } from './breeds';

/** "Hild’s war dogs", or "War dogs" when they are nobody's. */
export function teamName(role: Role, whose: string, noun = 'dog'): string {
  const dogs = `${roleWords(role, noun)}s`;
  return whose ? `${whose}’s ${dogs}` : capitalised(dogs);
}

const stemOf = (name: string) => name.replace(/ \d+$/, '');

/** Gives teams (already being edited) a name, numbered where it is taken. A secret team takes none from a known one. */
export function nameTeams(campaign: Campaign, teams: readonly Team[], name: string): void {
  const stem = stemOf(name);
  const naming = new Set(teams);
  const isSecret = ifKnown(campaign, teams) === 'gm';
  const taken = new Set<string>();
  for (const other of campaign.teams.values())
    if (
      other.name.startsWith(stem) &&
      !naming.has(other) &&
      (isSecret || ifKnown(campaign, other) === 'players')
    )
      taken.add(other.name);
  let [unused, number] = [name, 2];
  for (const team of teams) {
    while (taken.has(unused)) unused = `${stem} ${number++}`;
    taken.add((team.name = unused));
  }
}

/** Whom the app has called a team after: its handler, its buyer or, as null, nobody. Undefined for a name of the GM's. */
export const calledAfter = (
  campaign: Campaign,
  { name, role, handlerId, dogIds }: Team,
): Id | null | undefined =>
  [handlerId, campaign.dogs.get(dogIds[0] ?? 0)?.masterId ?? null, null].find((id) =>
    ['dog', 'beast'].some((noun) => stemOf(name) === teamName(role, personName(campaign, id), noun)),
  );

/** A name that the players know takes no account of secret members. */
function nounOf(campaign: Campaign, team: Team): string {
  const isSecret = ifKnown(campaign, team) === 'gm';
  const hasDog = team.dogIds.some((id) => {
    const dog = campaign.dogs.get(id);
    return dog && !dog.beast && (isSecret || isKnownDog(campaign, dog));
  });
  return hasDog ? 'dog' : 'beast';
}

/** Calls a team (already being edited) after someone, as dogs or as beasts, unless that is its name already. */
export function callAfter(campaign: Campaign, team: Team, personId: Id | null): void {
  const name = teamName(team.role, personName(campaign, personId), nounOf(campaign, team));
  if (stemOf(team.name) !== name) nameTeams(campaign, [team], name);
}

/** Call it after a team's members have changed. A name of the GM's stays. */
export function followMembers(campaign: Campaign, team: Team): void {
  const personId = calledAfter(campaign, team);
  if (personId !== undefined) callAfter(campaign, team, personId);
}

/** Call it before people are renamed or, with no new name, removed, so that no team goes on being called after them. */
export function renameTeamsOf(play: Play, personIds: ReadonlySet<Id>, next: string): void {
  const { campaign } = play;
  const theirs = [...campaign.teams.values()].filter((team) =>
    personIds.has(calledAfter(campaign, team) ?? 0),
  );
  const edited = theirs.map(({ id }) => play.edit('teams', id));
  for (const [name, teams] of groupedBy(edited, (team) => teamName(team.role, next, nounOf(campaign, team))))
    nameTeams(campaign, teams, name);
}
