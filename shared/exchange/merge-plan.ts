import { playersIf, type Audience } from '../audience';
import type { Campaign } from '../model/campaign';
import type { Dog } from '../model/dog';
import type { Id } from '../model/fields';
import { ifKnown, isKnownDog } from '../model/known';
import type { Person } from '../model/person';
import { rulesetSchema } from '../model/ruleset';
import { fromData } from '../play/state';
import { findSkill } from '../ruleset/find-skill';
import type { CampaignFile } from './contents';
import { dogDifferences, personDifferences, type Difference } from './differences';
import { matchRows } from './matching';
import { replacedDog, replacedPerson } from './replace-row';
import { dogTranslator, sharedSkills } from './translate-dog';

export const resolutions = ['ours', 'theirs', 'both'] as const;
export type Resolution = (typeof resolutions)[number];

/** A namesake is another dog, so it is added; the same dog is left as we have it. */
export const usualFor = (ours: Dog, theirs: Dog): Resolution => (ours.uid === theirs.uid ? 'ours' : 'both');

/** A row of the file that the campaign seems to have already, but not as the file has it. */
export interface Clash {
  /** The row's id in the file. */
  id: Id;
  kind: 'dog' | 'namesake' | 'person';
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

/** What merging a file would do. It changes nothing. */
export function planMerge(ours: Campaign, file: CampaignFile): MergePlan {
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
      : ((ours.people.get(id) ?? ours.places.get(id))?.name ?? theirNames.get(-id) ?? 'someone gone');

  const dogClashes = theirs.dogs.flatMap((dog): Clash | [] => {
    const ourDog = pairs.dogs.get(dog.id);
    if (!ourDog) return [];
    const differences = dogDifferences(ourDog, replacedDog(ourDog, translate(dog), file), ours, nameOf);
    const audience = playersIf(isKnownDog(ours, ourDog) && isKnownDog(theirRows, dog));
    const about = { id: dog.id, name: ourDog.name, audience, differences, usual: usualFor(ourDog, dog) };
    if (dog.uid !== ourDog.uid) return { ...about, kind: 'namesake' };
    return differences.length ? { ...about, kind: 'dog' } : [];
  });
  const personClashes = theirs.people.flatMap((person): Clash | [] => {
    const ourPerson = pairs.people.get(person.id);
    if (!ourPerson) return [];
    const replaced = replacedPerson(ourPerson, person, file);
    const differences = personDifferences(ourPerson, replaced, ours);
    return differences.length
      ? {
          id: person.id,
          kind: 'person',
          name: ourPerson.name,
          audience: ifKnown(ours, ourPerson),
          differences,
          usual: 'ours',
        }
      : [];
  });

  const newcomer = (row: Dog | Person) => ({ name: row.name, audience: ifKnown(theirRows, row) });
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
