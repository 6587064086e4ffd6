import { BLANK_DICE, siftedJournal } from '../exchange/chosen-dogs';
import type { CampaignFile } from '../exchange/contents';
import type { Dog } from '../model/dog';
import type { Id } from '../model/fields';
import type { Person } from '../model/person';
import { idsMentioned, renumbered } from '../model/references';
import type { Ruleset } from '../model/ruleset';
import { withoutTrainingSecrets } from '../training/secretless';

/** Nothing reaches a player's file unless it is named: a field added to a row is left out until it is. */
const only = <Row, Field extends keyof Row>(row: Row, fields: readonly Field[]) =>
  Object.fromEntries(fields.map((field) => [field, row[field]])) as Pick<Row, Field>;

// prettier-ignore
const dogFields = [
  'id', 'uid', 'name', 'status', 'statusDay', 'type', 'breed', 'role', 'hands', 'quarry', 'shipping',
  'rolls', 'traits', 'hitDice', 'wounds', 'overrides', 'description', 'temperament',
  'skills', 'slotsForfeited', 'duty', 'wardId',
  'bought', 'masterId', 'alphaId', 'ownerIds', 'placeIds', 'standing',
] as const;

// prettier-ignore
const personFields = [
  'id', 'name', 'kind', 'party', 'dead', 'charisma', 'wisdom', 'loyaltyBonus',
  'handles', 'animalTraining', 'animalLore', 'animalHandling',
] as const;

const publicDog = (dog: Dog, ruleset: Ruleset): Dog => ({
  ...only(dog, dogFields),
  ...withoutTrainingSecrets(dog, ruleset),
  memories: dog.memories.filter((memory) => memory.public),
  notes: '',
  mistreatment: [],
  deserting: false,
  ownAlpha: false,
  falsePedigree: '',
});

/** Someone outside the party may yet be a foe, so he is given an ordinary person's fighting figures. */
const publicPerson = (person: Person): Person => ({
  ...only(person, personFields),
  ...(person.party
    ? only(person, ['ac', 'hp', 'wounds', 'thac0', 'damage'])
    : { ac: 10, hp: 6, wounds: 0, thac0: 20, damage: '1d6' }),
  notes: '',
});

/** What the players may know of a campaign, or of chosen dogs, as a file that can be imported. */
export function playerCopy({ campaign, journal, excerpt }: CampaignFile): CampaignFile {
  const dogs = campaign.dogs.map((dog) => publicDog(dog, campaign.ruleset));
  const teams = campaign.teams.map((team) =>
    only(team, ['id', 'name', 'role', 'handlerId', 'dogIds', 'precedence']),
  );
  const known = idsMentioned(dogs, teams);
  const people = campaign.people.filter(({ id, party }) => party || known.has(id)).map(publicPerson);
  const places = campaign.places.filter(({ id }) => known.has(id));
  const notes = campaign.notes.filter((note) => note.public);

  // Ids are given out again in the same order, or their gaps would count the GM's notes and scenes.
  for (const { id } of [...people, ...notes]) known.add(id);
  const ranks = new Map([...known].sort((a, b) => a - b).map((id, index) => [id, index + 1]));
  const renumber = (id: Id) => ranks.get(id) as Id;
  // A skill that the GM added has an id from the same counter in its own.
  const lastId = Math.max(
    ranks.size,
    ...campaign.ruleset.skills.map(({ id }) => Number(/\d{1,8}$/.exec(id) ?? 0)),
  );
  const lines = siftedJournal(journal, (entry) =>
    entry.secret
      ? undefined
      : { ...only(entry, ['day', 'text', 'rule', 'rolls']), dogId: ranks.get(entry.dogId ?? 0) },
  );

  return {
    campaign: {
      info: only(campaign.info, ['id', 'name', 'day']),
      counters: { nextId: lastId + 1, dice: BLANK_DICE, journalPages: lines.length },
      ruleset: campaign.ruleset,
      calendar: campaign.calendar,
      dogs: dogs.map((dog) => renumbered('dogs', dog, renumber)),
      people: people.map((person) => ({ ...person, id: renumber(person.id) })),
      teams: teams.map((team) => renumbered('teams', team, renumber)),
      places: places.map(({ id, name }) => ({ id: renumber(id), name })),
      scenes: [],
      notes: notes.map(({ id, day, text }) => ({ id: renumber(id), day, text, public: true })),
    },
    journal: lines,
    excerpt: { chosenDogs: excerpt?.chosenDogs ?? false, secrets: false },
  };
}
