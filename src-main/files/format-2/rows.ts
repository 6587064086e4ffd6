// Format 2 says who may see each row. Where format 1 leaves that in doubt, it becomes a secret.
import { hashOf } from '@houndmaster/rules/hash';
import { attackOf, ordinaryFigures, statBlockOf } from '@houndmaster/rules/model/ordinary';
import { checked } from '@houndmaster/rules/model/problems';
import { defaultFightTables } from '@houndmaster/rules/ruleset/fight-tables';
import { defaultTradeTables } from '@houndmaster/rules/ruleset/trade-tables';
import { defaultWorkTables } from '@houndmaster/rules/ruleset/work-tables';
import { folded } from '@houndmaster/rules/words';
import { z } from 'zod';
import { damagedAt } from '../damaged-at';
import { defaultLifeTables } from '@houndmaster/rules/ruleset/life-tables';

/** Standard texts follow the app's, or the rules would show as changed by the GM. */
const reworded = new Map([
  ['With no role, takes its owner’s orders as a guard dog would', 'Attacks when told to'],
  ['Makes nerve checks without the penalty of 5', 'Keeps its nerve better: its checks are 5 easier'],
]);

const maybeId = z.int().nullable();
const member = z.looseObject({ side: z.string(), marks: z.array(z.string()).optional() });

/** Only what the migration reads. The rest is checked afterwards, as part of format 2. */
const format1 = z.looseObject({
  info: z.looseObject({ id: z.string() }),
  counters: z.looseObject({ nextId: z.int() }),
  ruleset: z.looseObject({
    house: z.looseObject({ weekDays: z.int(), monthDays: z.int() }),
    skills: z.array(z.looseObject({ effect: z.string() })),
  }),
  people: z.array(
    z.looseObject({
      id: z.int(),
      name: z.string(),
      kind: z.string(),
      party: z.boolean(),
      ac: z.int(),
      thac0: z.int(),
      damage: z.string(),
    }),
  ),
  teams: z.array(z.looseObject({ handlerId: maybeId, dogIds: z.array(z.int()) })),
  dogs: z.array(
    z.looseObject({
      id: z.int(),
      name: z.string(),
      masterId: maybeId,
      bought: z.boolean(),
      memories: z.array(z.looseObject({})),
      clocks: z.array(z.looseObject({ kind: z.string() })),
    }),
  ),
  scenes: z.array(
    z.looseObject({
      id: z.int(),
      playedAt: z.int(),
      stage: z.string(),
      bands: z.array(z.looseObject({ thac0: z.int(), damage: z.array(z.string()), morale: z.int() })),
      members: z.array(member),
      opening: z.array(member),
    }),
  ),
});

type Old = z.infer<typeof format1>;

/** The ids of the people and dogs that the players know: the party, the handlers that it hired, and their dogs. */
function knownIds({ people, teams, dogs }: Old): Set<number> {
  const known = new Set(people.filter(({ party }) => party).map(({ id }) => id));
  const hirelings = new Set(people.filter(({ kind }) => kind === 'hireling').map(({ id }) => id));
  const handlers = new Map(teams.flatMap(({ handlerId, dogIds }) => dogIds.map((id) => [id, handlerId])));
  const party = new Set(known);
  for (const { id, masterId, bought } of dogs) {
    const handlerId = handlers.get(id) ?? null;
    const hired = handlerId !== null && hirelings.has(handlerId);
    const ours =
      masterId === null
        ? handlerId === null || party.has(handlerId) || (hired && bought)
        : party.has(masterId);
    if (ours) known.add(id);
    if (ours && hired) known.add(handlerId);
  }
  return known;
}

/**
 * Format 1 knew people by name, and a player's file has ids of its own, so a uid is made of the name. Namesakes are
 * counted off, with the known ones first, since a player's file may lack the others.
 */
function personUids({ people }: Old, known: Set<number>): Map<number, string> {
  const counts = new Map<number, number>();
  const knownFirst = [...people].sort((a, b) => Number(known.has(b.id)) - Number(known.has(a.id)));
  return new Map(
    knownFirst.map(({ id, name }) => {
      const hash = hashOf(folded(name));
      const number = (counts.get(hash) ?? 0) + 1;
      counts.set(hash, number);
      return [id, `named:${number}:${hash.toString(36)}`];
    }),
  );
}

/** The player window left out whoever was out of reach, and now leaves out only the hidden. */
const hiddenIfDistant = (old: z.infer<typeof member>) =>
  old.side !== 'party' && old.marks?.includes('distant') ? { ...old, marks: [...old.marks, 'hidden'] } : old;

/** Format 1 kept no hit dice for a band. The fewest that give its THAC0 now set its saves and its XP. */
const hitDiceFor = (thac0: number) =>
  thac0 > 19 ? '1d8-1' : `${Math.min(15, 1 + 2 * Math.floor((19 - thac0) / 2))}d8`;

const newScene = ({ playedAt, bands, members, opening, ...scene }: Old['scenes'][number]) => ({
  ...scene,
  stage: scene.stage === 'fighting' ? 'playing' : scene.stage,
  take: 0,
  autoName: false,
  result: null,
  bands: bands.map(({ keeperId, keeperIs, damage, morale, ...band }) => ({
    ...statBlockOf(''),
    ...band,
    hitDice: hitDiceFor(band.thac0),
    attacks: damage.map((dice) => attackOf(dice)),
    morale: { score: morale, dice: '2d10' },
    commanderId: keeperId,
    commanderIs: keeperIs,
  })),
  members: members.map(hiddenIfDistant),
  opening: opening.map(hiddenIfDistant),
});

/** A clock of format 1 followed the house rules. It now holds the lengths that they gave it. */
function withLength(clock: { kind: string }, { weekDays, monthDays }: Old['ruleset']['house']): object {
  if (clock.kind === 'late-master') return clock;
  return clock.kind === 'bond' ? { ...clock, weekDays, monthDays } : { ...clock, monthDays };
}

/** The campaign in format 2, and the dogs and people that the players are not to know. */
export function rowsInFormat2(old: unknown): { campaign: object; unknown: { id: number; name: string }[] } {
  const campaign = checked(format1, old, (path) => damagedAt(['campaign', ...path]));
  const known = knownIds(campaign);
  const uids = personUids(campaign, known);
  let { nextId } = campaign.counters;
  const dogs = campaign.dogs.map((dog) => ({
    ...dog,
    revealed: dog.masterId === null && known.has(dog.id),
    memories: dog.memories.map((memory) => ({ id: nextId++, ...memory })),
    effects: [],
    gear: [],
    clocks: dog.clocks.map((clock) => withLength(clock, campaign.ruleset.house)),
  }));
  const [last] = campaign.scenes
    .filter(({ stage }) => stage !== 'prepared')
    .sort((a, b) => b.playedAt - a.playedAt);
  return {
    campaign: {
      ...campaign,
      ruleset: {
        ...campaign.ruleset,
        ...defaultFightTables,
        ...defaultTradeTables,
        ...defaultWorkTables,
        ...defaultLifeTables,
        house: { ...campaign.ruleset.house, deathsDoor: false },
        skills: campaign.ruleset.skills.map((skill) => ({
          ...skill,
          effect: reworded.get(skill.effect) ?? skill.effect,
        })),
      },
      info: { ...campaign.info, sceneId: last?.id ?? null },
      counters: { ...campaign.counters, nextId, mint: campaign.info.id },
      dogs,
      people: campaign.people.map(({ damage, ...person }) => ({
        ...ordinaryFigures(),
        ...person,
        // A THAC0 of 20 was nobody's choice, and now follows the class.
        thac0: person.thac0 === 20 ? null : person.thac0,
        attacks: [attackOf(damage)],
        effects: [],
        uid: uids.get(person.id),
        revealed: !person.party && known.has(person.id),
      })),
      scenes: campaign.scenes.map(newScene),
      markets: [],
    },
    unknown: [...campaign.people, ...campaign.dogs].filter(({ id }) => !known.has(id)),
  };
}
