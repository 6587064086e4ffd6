import { adopterOf } from '../bonds/adopter';
import { handlerLimit, teamControl, type TeamControl } from '../kennel/handlers';
import { nerveTest, type NerveSituation } from '../kennel/nerve';
import { teamName } from '../kennel/team-names';
import type { Campaign } from '../model/campaign';
import type { Dog } from '../model/dog';
import type { Id } from '../model/fields';
import type { Band, Member, Scene } from '../model/scene';
import { ORDINARY_SCORE } from '../model/scene-vocabulary';
import { roleIds, type Role } from '../model/vocabulary';
import { personName } from '../play/state';
import { isHound, type DogFacts, type Fight, type Fighter, type FightTeam, type Hound } from './fight';
import { moraleAsNerve } from './nerve';
import { scoreInCheck } from '../kennel/age';
import { dogsWorth, nounFor } from '../kennel/beasts';

/** Links the dogs of a fight to their teams and to their people. */
export function musterTeams(campaign: Campaign, scene: Scene, fight: Fight): void {
  const teams = new Map<string, FightTeam>();
  const bands = new Map(scene.bands.map((band) => [band.id, band]));
  const controls = new Map<Id, { control: TeamControl; within: boolean }>();
  const handed = new Map<Hound, Fighter>();
  const bandDogsLed = new Map<string, number>();

  for (const control of teamControl(campaign)) {
    for (const { id } of control.within) controls.set(id, { control, within: true });
    for (const { id } of control.over) controls.set(id, { control, within: false });
  }

  function teamOf(
    key: string,
    { ownSide: side }: Fighter,
    make: () => Omit<FightTeam, 'side' | 'dogs'>,
  ): FightTeam {
    const team = teams.get(`${side} ${key}`) ?? { ...make(), side, dogs: [] };
    teams.set(`${side} ${key}`, team);
    return team;
  }

  function friendOf({ ownSide }: Fighter, id: Id | null | undefined): Fighter | null {
    const friend = fight.byId.get(id ?? 0);
    return friend?.ownSide === ownSide ? friend : null;
  }

  function nounOfTeamless({ beast, role, masterId }: Dog): string {
    const here = beast ? scene.members.flatMap(({ id }) => campaign.dogs.get(id) ?? []) : [];
    return nounFor(
      here.filter((dog) => dog.role === role && dog.masterId === masterId && !controls.has(dog.id)),
    );
  }

  function kennelFacts(fighter: Fighter, dog: Dog, member: Member): DogFacts {
    const { control, within } = controls.get(dog.id) ?? {};
    const { role, masterId, duty } = dog;
    const team = teamOf(control ? `${control.team.id}` : `${role} ${masterId}`, fighter, () => ({
      id: control?.team.id ?? null,
      name: control?.team.name ?? teamName(role, personName(campaign, masterId), nounOfTeamless(dog)),
      role,
    }));
    const firstNerve = (trait: NerveSituation['trait']) =>
      nerveTest(dog, { trait, masterPresent: false, inFight: true }, campaign.ruleset).first;
    const rank = (id: Id) => (id === member.owner ? 0 : id === masterId ? 1 : 2);
    if (duty === 'protect') fight.byId.get(dog.wardId ?? 0)?.protectors.push(fighter as Hound);
    return {
      team,
      handler: within ? friendOf(fighter, control?.handler?.id) : null,
      handlerName: control?.handler?.name ?? '',
      overLimit: !!control?.handler && !within,
      owners: [...dog.ownerIds]
        .sort((a, b) => rank(a) - rank(b))
        .flatMap((id) => friendOf(fighter, id) ?? []),
      master: fight.byId.get(masterId ?? 0) ?? null,
      adopter: fight.byId.get(adopterOf(dog) ?? 0) ?? null,
      watch: duty === 'alarm' || duty === 'guard' ? duty : role === 'guard' ? 'guard' : null,
      knowsPlace: dog.placeIds.includes(scene.placeId ?? 0),
      skills: dog.skills.map(({ skillId }) => skillId ?? ''),
      loyalty: dog.traits.loyalty,
      strength: scoreInCheck(dog, 'strength', campaign.ruleset),
      firstNerve: { loyalty: firstNerve('loyalty'), aggressiveness: firstNerve('aggressiveness') },
      quarry: dog.quarry,
      pup: dog.stage === 'pup',
      worth: dogsWorth(dog),
    };
  }

  function bandFacts(
    fighter: Fighter,
    { id, name, commanderId, commanderIs }: Band,
    role: Dog['role'],
  ): DogFacts {
    const commander = friendOf(fighter, commanderId);
    const handler = commanderIs === 'handler' && role !== 'none' ? commander : null;
    const key = `${commanderId} ${role}`;
    const led = bandDogsLed.get(key) ?? 0;
    const within = !!handler && led < limitOf(fight, handler, role);
    const nerve = moraleAsNerve(fighter.figures.morale);
    if (handler) bandDogsLed.set(key, led + 1);
    return {
      team: teamOf(`${id}`, fighter, () => ({ id: null, name, role })),
      handlerName: handler?.name ?? '',
      handler: within ? handler : null,
      overLimit: !!handler && !within,
      owners: commander ? [commander] : [],
      master: commander,
      adopter: null,
      watch: role === 'guard' ? 'guard' : null,
      knowsPlace: false,
      skills: [],
      loyalty: ORDINARY_SCORE,
      strength: ORDINARY_SCORE,
      firstNerve: { loyalty: nerve, aggressiveness: nerve },
      quarry: '',
      pup: false,
      worth: 1,
    };
  }

  for (const member of scene.members) {
    const fighter = fight.byId.get(member.id);
    const band = bands.get(member.of?.band ?? 0);
    const dog = member.of ? undefined : campaign.dogs.get(member.id);
    if (fighter && dog) fighter.dog = kennelFacts(fighter, dog, member);
    else if (fighter && band?.role) fighter.dog = bandFacts(fighter, band, band.role);
    const relief = fighter && friendOf(fighter, member.handler);
    if (fighter?.dog && relief?.handles.includes(fighter.dog.team.role)) handed.set(fighter as Hound, relief);
  }
  if (handed.size) applyHandOvers(fight, handed);
  for (const hound of fight.fighters.filter(isHound)) enlist(hound);
  for (const { id, commands } of scene.members) {
    const fighter = fight.byId.get(id);
    if (!fighter?.followers.length) continue;
    const roles = rolesLed(fighter);
    fighter.commands = roles.find((role) => role === commands) ?? roles[0] ?? null;
  }
  const all = [...teams.values()];
  fight.teams = [
    ...all.filter(({ side }) => side === 'party'),
    ...all.filter(({ side }) => side !== 'party'),
  ];
}

/** Dogs that are handed over come first in their new handler's limit. */
function applyHandOvers(fight: Fight, handed: Map<Hound, Fighter>): void {
  for (const [{ dog }, handler] of handed)
    Object.assign(dog, { handler, handlerName: handler.name, overLimit: false });
  const led = new Map<string, number>();
  for (const { dog } of new Set([...handed.keys(), ...fight.fighters.filter(isHound)])) {
    if (!dog.handler) continue;
    const key = `${dog.handler.id} ${dog.team.role}`;
    const taken = (led.get(key) ?? 0) + dog.worth;
    led.set(key, taken);
    if (taken > limitOf(fight, dog.handler, dog.team.role))
      Object.assign(dog, { handler: null, overLimit: true });
  }
}

export const limitOf = ({ ruleset }: Fight, { leadership }: Fighter, role: Role): number =>
  handlerLimit({ ...leadership, role }, ruleset);

function enlist(hound: Hound): void {
  const facts = hound.dog;
  hound.pins &&= facts.skills.includes('hold');
  facts.team.dogs.push(hound);
  facts.handler?.followers.push(hound);
  if (facts.master !== facts.handler) facts.master?.followers.push(hound);
}

/** The roles of which someone has dogs here to handle. War dogs come first, since they cannot do without a handler. */
export const rolesLed = (fighter: Fighter) =>
  roleIds.filter((role) =>
    fighter.followers.some(({ dog }) => dog.handler === fighter && dog.team.role === role),
  );
