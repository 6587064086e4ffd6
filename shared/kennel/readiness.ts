import type { Campaign } from '../model/campaign';
import type { Dog } from '../model/dog';
import type { Id } from '../model/fields';
import type { Person } from '../model/person';
import type { RuleId } from '../model/rule-ids';
import type { Skill } from '../model/ruleset';
import { handlerTitle, type HandledRole } from '../model/vocabulary';
import { count, listedNames } from '../words';
import { handles, teamControl } from './handlers';
import { missingFirstSkill } from './schooling';
import { roleSource } from './modifiers';
import { slotsOf, unmetNeeds } from './skills';
import { maxHp } from './stats';

export type Remedy =
  | { kind: 'handler'; person: Person; role: HandledRole }
  | { kind: 'acclimate'; person: Person }
  | { kind: 'school' | 'teach'; skill: Skill };

export interface Concern {
  text: string;
  rule: RuleId;
  /** It could cost a life at the table. */
  grave: boolean;
  secret: boolean;
  dogIds: Id[];
  remedy?: Remedy;
}

/** One dog's trouble. `words` follow the names, for one dog and for several; dogs with the same words share a line. */
type Trouble = Pick<Concern, 'rule' | 'remedy'> & {
  words: [string, string];
  grave?: boolean;
  secret?: boolean;
};

function handlerTrouble(
  dog: Dog,
  master: Person | undefined,
  overLimitOf: Person | undefined,
): Trouble | undefined {
  if (dog.role === 'none') return undefined;
  const why = overLimitOf
    ? [`is over ${overLimitOf.name}’s limit`, `are over ${overLimitOf.name}’s limit`]
    : [`has no ${handlerTitle(dog.role)}`, `have no ${handlerTitle(dog.role)}`];
  const result =
    dog.role === 'war' ? 'will attack at random.' : 'can take orders only from an owner, on worse dice.';
  return {
    words: [`${why[0]}: it ${result}`, `${why[1]}: they ${result}`],
    rule: dog.role === 'war' ? 'war-dogs-need-handlers' : 'handler',
    grave: dog.role === 'war',
    remedy:
      master && !master.dead && !overLimitOf
        ? { kind: 'handler', person: master, role: dog.role }
        : undefined,
  };
}

function masterTrouble(dog: Dog, master: Person | undefined): Trouble | undefined {
  if (!master) return { words: ['has no master.', 'have no master.'], rule: 'standing' };
  if (master.dead)
    return {
      words: [`has lost its master, ${master.name}.`, `have lost their master, ${master.name}.`],
      rule: 'standing',
    };
  if (dog.ownerIds.includes(master.id)) return undefined;
  const result = `not acclimated to ${master.name}, and will not obey ${master.name} as an owner.`;
  return {
    words: [`is ${result}`, `are ${result}`],
    rule: 'owner',
    remedy: { kind: 'acclimate', person: master },
  };
}

function* ownTroubles(dog: Dog, campaign: Campaign): Generator<Trouble> {
  const { total, spent, reserved, free } = slotsOf(dog);
  const skill = missingFirstSkill(dog, campaign.ruleset);
  if (skill) {
    const lack = `not know ${skill.name}, the first skill of ${roleSource(dog)}.`;
    const kind = skill.slots <= free && !unmetNeeds(dog, skill).length ? 'school' : 'teach';
    yield { words: [`does ${lack}`, `do ${lack}`], rule: 'schooling', remedy: { kind, skill } };
  }
  if (spent + reserved > total)
    yield {
      words: [
        'has spent more slots than its Intelligence gives.',
        'have spent more slots than their Intelligence gives.',
      ],
      rule: 'dog-slots',
    };
  if (dog.wounds >= maxHp(dog, campaign.ruleset))
    yield { words: ['is down at 0 hp.', 'are down at 0 hp.'], rule: 'role-statistics', grave: true };
  if (dog.duty === 'protect' && dog.wardId === null)
    yield {
      words: ['is on Protect duty with nobody to protect.', 'are on Protect duty with nobody to protect.'],
      rule: 'standing',
    };
  if (dog.deserting)
    yield {
      words: ['is about to desert.', 'are about to desert.'],
      rule: 'mistreatment',
      grave: true,
      secret: true,
    };
  if (dog.mistreatment.length)
    yield {
      words: [
        'has been mistreated: local druids and rangers take notice.',
        'have been mistreated: local druids and rangers take notice.',
      ],
      rule: 'mistreatment',
      secret: true,
    };
}

/** What stands between the kennel and the table, gravest first. */
export function readiness(campaign: Campaign): Concern[] {
  const handled = new Set<Id>();
  const overLimit = new Map<Id, Person>();
  const rolesByHandler = new Map<Person, Set<string>>();
  for (const { team, handler, within, over } of teamControl(campaign)) {
    if (!handler) continue;
    for (const dog of within) handled.add(dog.id);
    for (const dog of over) overLimit.set(dog.id, handler);
    if (within.length) rolesByHandler.set(handler, (rolesByHandler.get(handler) ?? new Set()).add(team.role));
  }

  const groups = new Map<string, Trouble & { dogs: Dog[] }>();
  for (const dog of campaign.dogs.values()) {
    if (dog.status !== 'active') continue;
    const master = campaign.people.get(dog.masterId ?? 0);
    const unhandled =
      handled.has(dog.id) || dog.stage === 'pup'
        ? undefined
        : handlerTrouble(dog, master, overLimit.get(dog.id));
    for (const trouble of [unhandled, masterTrouble(dog, master), ...ownTroubles(dog, campaign)]) {
      if (!trouble) continue;
      const key = `${trouble.words[0]} ${trouble.remedy && ('person' in trouble.remedy ? trouble.remedy.person.id : trouble.remedy.kind)}`;
      const group = groups.get(key) ?? { ...trouble, dogs: [] };
      group.dogs.push(dog);
      groups.set(key, group);
    }
  }

  const concerns = Array.from(
    groups.values(),
    ({ dogs, words, rule, remedy, grave = false, secret = false }): Concern => ({
      text: `${listedNames(dogs, 4)} ${words[dogs.length === 1 ? 0 : 1]}`,
      dogIds: dogs.map(({ id }) => id),
      rule,
      remedy,
      grave,
      secret,
    }),
  );
  for (const [handler, roles] of rolesByHandler) {
    if (roles.size < 2) continue;
    const text = `${handler.name} handles teams of ${count(roles.size, 'role')}, and commands only one role in a round.`;
    concerns.push({ text, rule: 'handler', grave: false, secret: false, dogIds: [] });
  }
  return concerns.sort((a, b) => Number(b.grave) - Number(a.grave));
}

export function remedyLabel(remedy: Remedy): string {
  if ('skill' in remedy)
    return remedy.kind === 'school' ? 'School as trained' : `Mark ${remedy.skill.name} as known`;
  if (remedy.kind === 'acclimate') return `Count as acclimated to ${remedy.person.name}`;
  return handles(remedy.person, remedy.role)
    ? `Put in ${remedy.person.name}’s team`
    : `Make ${remedy.person.name} a ${handlerTitle(remedy.role)}`;
}
