import type { Campaign } from '../model/campaign';
import type { Id } from '../model/fields';
import { ifKnown } from '../model/known';
import type { Team } from '../model/team';
import { roleNames, type Role } from '../model/vocabulary';
import type { Play } from '../play/play';
import { personName } from '../play/state';
import { capitalised } from '../words';

/** "Hild’s war dogs", or "War dogs" when they are nobody's. */
export function teamName(role: Role, whose: string): string {
  const dogs = role === 'none' ? 'dogs' : `${roleNames[role]}s`;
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
  [handlerId, campaign.dogs.get(dogIds[0] ?? 0)?.masterId ?? null, null].find(
    (id) => stemOf(name) === teamName(role, personName(campaign, id)),
  );

/** Call it before people are renamed or, with no new name, removed, so that no team goes on being called after them. */
export function renameTeamsOf(play: Play, personIds: ReadonlySet<Id>, next: string): void {
  const { campaign } = play;
  const theirs = [...campaign.teams.values()].filter((team) =>
    personIds.has(calledAfter(campaign, team) ?? 0),
  );
  for (const role of new Set(theirs.map(({ role }) => role))) {
    const teams = theirs.filter((team) => team.role === role).map(({ id }) => play.edit('teams', id));
    nameTeams(campaign, teams, teamName(role, next));
  }
}
