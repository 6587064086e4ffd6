import type { Audience } from '../audience';
import { bondsOf } from '../bonds/bond';
import { shownFigure, shownThac0, thac0Label } from '../kennel/armour';
import { idsStanding } from '../kennel/relations';
import { slotsOf } from '../kennel/skills';
import { maxHp } from '../kennel/stats';
import { buildNames } from '../model/builds';
import type { Campaign } from '../model/campaign';
import { withoutSecrets, type Classified } from '../model/classify';
import type { Bond, Clock } from '../model/clock';
import type { Dog } from '../model/dog';
import type { Id } from '../model/fields';
import type { Entry } from '../model/journal';
import type { Lesson } from '../model/lesson';
import type { Person } from '../model/person';
import type { Ruleset } from '../model/ruleset';
import { secrecy } from '../model/secrecy';
import { roleNames, traitIds } from '../model/vocabulary';
import { attacksText, classText, otherFiguresText } from '../ruleset/figure-words';
import { derivedFigures } from '../ruleset/figures';
import { skillLabel } from '../ruleset/find-skill';
import { progressText, soFar } from '../training/progress-text';
import { capitalised, count } from '../words';
import { isLineTaken } from './new-lines';
import { formatDate } from '../dates/dates';
import { statLine } from '../foes/write-figures';

/** One thing that taking the file's row would change. */
export interface Difference {
  what: string;
  ours: string;
  theirs: string;
  audience: Audience;
  /** It changes only if the file's secrets are taken too. */
  withSecrets: boolean;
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

export const SOMEONE_GONE = 'someone gone';
const UNROLLED = 'to be rolled';

const lessonDice = ({ secret }: Lesson) =>
  secret ? `base time ${count(secret.baseDays, 'day')}, check ${secret.check}` : UNROLLED;

const bondDice = ({ secret }: Bond) =>
  secret ? `friend ${secret.friend}, pack ${secret.pack}, alpha ${secret.alpha}` : UNROLLED;

function dogFacts(dog: Dog, { ruleset, calendar }: Campaign, nameOf: Names): Facts {
  const dateOf = (day: number) => formatDate(calendar, day);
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
    Sex: dog.sex ?? 'not said',
    Born: dog.born === undefined ? 'does not age' : dateOf(dog.born),
    'Litter due': dog.litter ? dateOf(dog.litter.due) : 'none',
    Pedigree: (dog.pedigree ?? []).map(({ name }) => name).sort(),
    Species: dog.beast
      ? `${statLine(dog.beast.species, dog.beast.figures, ruleset)}; wildness ${dog.beast.wildness}`
      : 'dog',
    'Has turned on': names(dog.turnedOnIds ?? []),
    'Years of old age': dog.span ?? UNROLLED,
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
    Outline: dog.build ? buildNames[dog.build] : 'its breed’s',
    Portrait: dog.portrait ? `picture ${dog.portrait.slice(0, 4)}` : 'none',
    Gear: dog.gear.map(({ name }) => name).sort(),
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
    ...Object.fromEntries([
      ...dog.lessons.map((lesson) => [`Dice for ${skillLabel(lesson, ruleset)}`, lessonDice(lesson)]),
      // A bond with someone who has been removed will never run again.
      ...bondsOf(dog)
        .filter(({ personId }) => nameOf(personId) !== SOMEONE_GONE)
        .map((bond) => [`Dice for the bond with ${nameOf(bond.personId)}`, bondDice(bond)]),
    ]),
  };
}

function personFacts(person: Person, ruleset: Ruleset): Facts {
  const { thac0, saves } = derivedFigures(person, ruleset);
  const fighting = {
    AC: shownFigure(person.ac, ruleset),
    'Hit points': person.hp,
    Wounds: person.wounds,
    Class: classText(person),
    [thac0Label(ruleset)]: shownThac0(thac0, ruleset),
    Saves: saves.join(' '),
    Attacks: attacksText(person.attacks),
    'Other figures': otherFiguresText(person),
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

/** A row as we have it, with the file's taken, and with the file's secrets taken too. */
type Versions<Item> = [ours: Item, taken: Item, withSecrets: Item];

/** The dice of a lesson or bond that only one side has are no difference of their own. */
const differing = (a: Facts, b: Facts) =>
  Object.keys(a).filter((what) => what in b && worded(a[what]) !== worded(b[what]));

/** What the players would see change is worded as they would see it. The rest is for the GM. */
function compared<Item extends object>(
  classified: Classified<Item>,
  versions: Versions<Item>,
  factsOf: (row: Item) => Facts,
): Difference[] {
  const [ours, taken, all] = versions.map(factsOf) as Versions<Facts>;
  const between = (what: string, a: Facts, b: Facts) => ({
    what,
    ours: worded(a[what]),
    theirs: worded(b[what]),
  });
  const changed = differing(ours, taken);
  const [oursSeen = {}, takenSeen = {}] = changed.length
    ? versions.slice(0, 2).map((row) => factsOf(withoutSecrets(classified, row)))
    : [];
  const seen = differing(oursSeen, takenSeen);
  return [
    ...changed.map((what): Difference =>
      seen.includes(what)
        ? { ...between(what, oursSeen, takenSeen), audience: 'players', withSecrets: false }
        : { ...between(what, ours, taken), audience: 'gm', withSecrets: false },
    ),
    ...differing(taken, all).map((what): Difference => ({
      ...between(what, taken, all),
      audience: 'gm',
      withSecrets: true,
    })),
  ];
}

export const dogDifferences = (versions: Versions<Dog>, campaign: Campaign, nameOf: Names): Difference[] =>
  compared(secrecy.dogs, versions, (dog) => dogFacts(dog, campaign, nameOf));

export const personDifferences = (versions: Versions<Person>, { ruleset }: Campaign): Difference[] =>
  compared(secrecy.people, versions, (person) => personFacts(person, ruleset));

/** The lines of a dog's record that only the file has. */
export function lineDifferences(lines: readonly Entry[]): Difference[] {
  const open = lines.filter((line) => isLineTaken(line, false)).length;
  const more = (what: string, number: number, audience: Audience): Difference[] =>
    number
      ? [{ what, ours: '', theirs: count(number, 'more line'), audience, withSecrets: audience === 'gm' }]
      : [];
  return [...more('Journal', open, 'players'), ...more('Secret journal', lines.length - open, 'gm')];
}
