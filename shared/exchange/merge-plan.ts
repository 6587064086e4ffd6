import { groupedBy } from '../grouped';
import { playersIf, type Audience } from '../audience';
import type { Campaign } from '../model/campaign';
import type { Dog } from '../model/dog';
import type { Id } from '../model/fields';
import type { Entry } from '../model/journal';
import { ifKnown } from '../model/known';
import type { Person } from '../model/person';
import { rulesetSchema } from '../model/ruleset';
import { fromData } from '../play/state';
import { findSkill } from '../ruleset/find-skill';
import type { CampaignFile } from './contents';
import {
  dogDifferences,
  lineDifferences,
  personDifferences,
  SOMEONE_GONE,
  type Difference,
} from './differences';
import { matchRows } from './matching';
import { replacedDog, replacedPerson } from './replace-row';
import { dogTranslator, sharedSkills } from './translate-dog';

/** `theirs` keeps every secret of ours, and `theirs-with-secrets` does not. */
export const resolutions = ['ours', 'theirs', 'theirs-with-secrets', 'both'] as const;
export type Resolution = (typeof resolutions)[number];

type Someone = Dog | Person;

/** A namesake is someone else, and so is added. The same dog or person is left as we have it. */
export const usualFor = (ours: Someone, theirs: Someone): Resolution =>
  ours.uid === theirs.uid ? 'ours' : 'both';

/** A player's copy has only stand-ins, which are never taken for secrets. */
export const hasSecrets = ({ excerpt }: CampaignFile): boolean => excerpt?.secrets !== false;

/** A row of the file that the campaign seems to have already, but not as the file has it. */
export interface Clash {
  /** The row's id in the file. */
  id: Id;
  kind: 'dog' | 'person';
  /** It has the name of ours, but is someone else. */
  namesake: boolean;
  name: string;
  audience: Audience;
  differences: Difference[];
  /** What happens unless the GM says otherwise. It never overwrites. */
  usual: Resolution;
}

interface Newcomer {
  name: string;
  audience: Audience;
}

export interface MergePlan {
  clashes: Clash[];
  /** Those that have no match here. */
  newDogs: Newcomer[];
  newPeople: Newcomer[];
  /** How many dogs are here already, just as the file has them. */
  sameDogs: number;
  /** Skills that the file's dogs know or are learning, and that our rules lack. */
  strangeSkills: string[];
  rulesDiffer: boolean;
}

/** The schema puts the keys in one order. */
const rulesText = ({ ruleset }: Pick<Campaign, 'ruleset'>) => JSON.stringify(rulesetSchema.parse(ruleset));

function linesByDog({ journal }: CampaignFile, places: readonly number[]): Map<Id, Entry[]> {
  const lines = journal.flat();
  return groupedBy(
    places.flatMap((place) => lines[place] ?? []),
    ({ dogId = 0 }) => dogId,
  );
}

/** What merging a file would do. It changes nothing. `newLines` are those that `newLinesIn` finds. */
export function planMerge(ours: Campaign, file: CampaignFile, newLines: readonly number[] = []): MergePlan {
  const theirs = file.campaign;
  const theirRows = fromData(theirs);
  const pairs = matchRows(ours, theirs);
  const theirNames = new Map([...theirs.people, ...theirs.places].map(({ id, name }) => [id, name]));
  // A row that is not here yet has no id of ours, so its own stands in, negated.
  const translate = dogTranslator(
    ours,
    theirs,
    (id) => (pairs.people.get(id) ?? pairs.places.get(id))?.id ?? -id,
  );
  const nameOf = (id: Id | null) =>
    id === null
      ? ''
      : ((ours.people.get(id) ?? ours.places.get(id))?.name ?? theirNames.get(-id) ?? SOMEONE_GONE);

  function clashOf(kind: Clash['kind'], our: Someone, their: Someone, differences: Difference[]): Clash | [] {
    const namesake = our.uid !== their.uid;
    if (!namesake && !differences.length) return [];
    // That secrets differ is a secret too.
    const shows = namesake || differences.some(({ audience }) => audience === 'players');
    const known = ifKnown(ours, our) === 'players' && ifKnown(theirRows, their) === 'players';
    const [audience, usual] = [playersIf(shows && known), usualFor(our, their)];
    return { id: their.id, kind, namesake, name: our.name, audience, differences, usual };
  }

  const lines = linesByDog(file, newLines);
  const dogClashes = theirs.dogs.flatMap((dog) => {
    const ourDog = pairs.dogs.get(dog.id);
    if (!ourDog) return [];
    const translated = translate(dog);
    const taken = (withSecrets: boolean) => replacedDog(ours, ourDog, translated, withSecrets);
    return clashOf('dog', ourDog, dog, [
      ...dogDifferences([ourDog, taken(false), taken(hasSecrets(file))], ours, nameOf),
      ...lineDifferences(lines.get(dog.id) ?? []),
    ]);
  });
  const personClashes = theirs.people.flatMap((person) => {
    const ourPerson = pairs.people.get(person.id);
    if (!ourPerson) return [];
    const taken = (withSecrets: boolean) => replacedPerson(ourPerson, person, withSecrets);
    const differences = personDifferences([ourPerson, taken(false), taken(hasSecrets(file))], ours);
    return clashOf('person', ourPerson, person, differences);
  });

  const newcomer = (row: Someone) => ({ name: row.name, audience: ifKnown(theirRows, row) });
  const shared = sharedSkills(ours.ruleset, theirs.ruleset);
  const used = new Set(
    theirs.dogs.flatMap((dog) => [...dog.skills, ...dog.lessons].map(({ skillId }) => skillId)),
  );
  return {
    clashes: [...dogClashes, ...personClashes],
    newDogs: theirs.dogs.filter(({ id }) => !pairs.dogs.has(id)).map(newcomer),
    newPeople: theirs.people.filter(({ id }) => !pairs.people.has(id)).map(newcomer),
    sameDogs: pairs.dogs.size - dogClashes.length,
    strangeSkills: [...used].flatMap((id) =>
      id === null || shared.has(id) ? [] : (findSkill(theirs.ruleset, id)?.name ?? id),
    ),
    rulesDiffer: rulesText(ours) !== rulesText(theirs),
  };
}
