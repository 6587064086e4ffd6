import { playersIf, type Audience } from '../audience';
import { shownFigure, shownThac0, thac0Label } from '../kennel/armour';
import { idsStanding } from '../kennel/relations';
import { slotsOf } from '../kennel/skills';
import { maxHp } from '../kennel/stats';
import type { Campaign } from '../model/campaign';
import { withoutSecrets, type Classified } from '../model/classify';
import type { Clock } from '../model/clock';
import type { Dog } from '../model/dog';
import type { Id } from '../model/fields';
import type { Person } from '../model/person';
import type { Ruleset } from '../model/ruleset';
import { secrecy } from '../model/secrecy';
import { roleNames, traitIds } from '../model/vocabulary';
import { skillLabel } from '../ruleset/find-skill';
import { progressText, soFar } from '../training/progress-text';
import { capitalised, count } from '../words';

/** One thing that taking the file's row would change. */
export interface Difference {
  what: string;
  ours: string;
  theirs: string;
  audience: Audience;
}

type Fact = string | number | boolean | string[];
type Facts = Record<string, Fact>;
type Names = (id: Id | null) => string;

const worded = (fact: Fact | undefined): string =>
  Array.isArray(fact) ? fact.join('; ') : typeof fact === 'boolean' ? (fact ? 'yes' : 'no') : String(fact);

function clockText(clock: Clock, nameOf: Names): string {
  if (clock.kind === 'late-master') return `late master ${nameOf(clock.personId)}`;
  if (clock.kind === 'bond') return `${nameOf(clock.personId)} to ${clock.goal}, ${soFar(clock.daysSoFar)}`;
  const aim =
    clock.kind === 'role'
      ? roleNames[clock.role]
      : nameOf('placeId' in clock ? clock.placeId : clock.personId);
  return `${aim}, by ${nameOf(clock.workerId)}, ${soFar(clock.daysSoFar)}`;
}

function dogFacts(dog: Dog, ruleset: Ruleset, nameOf: Names): Facts {
  const names = (ids: Id[]) => ids.map(nameOf).sort();
  const memories = (open: boolean) =>
    dog.memories
      .filter((memory) => memory.public === open)
      .map(({ text, tags }) => (tags.length ? `${text} (${tags.join(', ')})` : text));
  return {
    Name: dog.name,
    Revealed: dog.revealed,
    Status: dog.status,
    Type: dog.type,
    Breed: dog.breed,
    Role: roleNames[dog.role],
    Hands: dog.hands,
    Game: dog.quarry,
    ...Object.fromEntries(traitIds.map((trait) => [capitalised(trait), dog.traits[trait]])),
    'Hit points': maxHp(dog, ruleset),
    Wounds: dog.wounds,
    Overrides: Object.entries(dog.overrides)
      .map(([stat, value]) => `${stat} ${value}`)
      .sort(),
    Shipping: dog.shipping,
    Description: dog.description,
    Temperament: dog.temperament,
    Skills: dog.skills.map((known) => skillLabel(known, ruleset)).sort(),
    'Free slots': slotsOf(dog).free,
    Lessons: dog.lessons.map(
      (lesson) =>
        `${skillLabel(lesson, ruleset)} with ${nameOf(lesson.trainerId) || 'nobody'}, ${progressText(lesson)}`,
    ),
    Duty: `${dog.duty} ${nameOf(dog.wardId)}`.trim(),
    'Bought in play': dog.bought,
    Master: nameOf(dog.masterId),
    Alpha: nameOf(dog.alphaId),
    'Acclimated to': names([...dog.ownerIds, ...dog.placeIds]),
    Pack: names(idsStanding(dog, 'pack')),
    Friends: names(idsStanding(dog, 'friend')),
    'Strangers met': names(idsStanding(dog, 'stranger')),
    Clocks: dog.clocks.map((clock) => clockText(clock, nameOf)),
    Memories: memories(true),
    Notes: dog.notes,
    'Private memories': memories(false),
    Mistreatment: dog.mistreatment.map(({ text }) => text),
    'About to desert': dog.deserting,
    'Thinks itself alpha': dog.ownAlpha,
    'False pedigree': dog.falsePedigree,
    'Lessons’ base times': dog.lessons.map(({ secret }) =>
      secret ? count(secret.baseDays, 'day') : 'to be rolled',
    ),
  };
}

function personFacts(person: Person, ruleset: Ruleset): Facts {
  const fighting = {
    AC: shownFigure(person.ac, ruleset),
    'Hit points': person.hp,
    Wounds: person.wounds,
    [thac0Label(ruleset)]: shownThac0(person.thac0, ruleset),
    Damage: person.damage,
  };
  return {
    Name: person.name,
    Kind: person.kind,
    'In the party': person.party,
    Revealed: person.revealed,
    Dead: person.dead,
    Charisma: person.charisma,
    Wisdom: person.wisdom,
    'Loyalty bonus': person.loyaltyBonus ?? '',
    Handles: person.handles.map((role) => roleNames[role]).sort(),
    'Animal training': person.animalTraining,
    'Animal lore': person.animalLore,
    'Animal handling': person.animalHandling,
    ...fighting,
    Notes: person.notes,
  };
}

/** A difference is for the players only if it reads the same once the rows' secrets are taken out. */
function compared<Item extends object>(
  classified: Classified<Item>,
  rows: [Item, Item],
  factsOf: (row: Item) => Facts,
): Difference[] {
  const [ours, theirs] = rows.map(factsOf) as [Facts, Facts];
  const differing = Object.keys(ours).filter((what) => worded(ours[what]) !== worded(theirs[what]));
  const seen = differing.length ? rows.map((row) => factsOf(withoutSecrets(classified, row))) : [];
  return differing.map((what) => {
    const texts = [worded(ours[what]), worded(theirs[what])] as const;
    const audience = playersIf(texts.every((text, side) => text === worded(seen[side]?.[what])));
    return { what, ours: texts[0], theirs: texts[1], audience };
  });
}

export const dogDifferences = (ours: Dog, theirs: Dog, { ruleset }: Campaign, nameOf: Names): Difference[] =>
  compared(secrecy.dogs, [ours, theirs], (dog) => dogFacts(dog, ruleset, nameOf));

export const personDifferences = (ours: Person, theirs: Person, { ruleset }: Campaign): Difference[] =>
  compared(secrecy.people, [ours, theirs], (person) => personFacts(person, ruleset));
