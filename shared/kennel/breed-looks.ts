// What each breed looks like. Breeds are found by their names, so those that a GM adds are known too.
import type { Build } from '../model/builds';
import type { DogType } from '../model/vocabulary';
import { folded } from '../words';

export interface Looks {
  build: Build;
  coats: string[];
  /** The least and the most, in hands of four inches. */
  hands?: [number, number];
}

const looks = (build: Build, coats: string, hands?: [number, number]): Looks => ({
  build,
  coats: coats.split(', '),
  hands,
});

/** The first that matches is taken. */
const byName: [RegExp, Looks][] = [
  [
    /bloodhound|coonhound|st\.? hubert/,
    looks('bloodhound', 'Black and tan, Liver and tan, Tawny red', [6, 7]),
  ],
  [
    /basenji|dingo|pariah/,
    looks('basenji', 'Chestnut and white, Black and white, Brindled and white', [4, 4]),
  ],
  [/wolfhound|deerhound/, looks('wolfhound', 'Rough grey, Wheaten, Brindled, Rough red', [7, 8])],
  [/beagle|harrier|basset|dachs/, looks('beagle', 'Three-coloured, Lemon and white, Tan and white', [3, 4])],
  [/foxhound/, looks('beagle', 'Three-coloured, Tan and white', [5, 6])],
  [/labrador/, looks('labrador', 'Yellow, Sleek black, Chocolate', [5, 6])],
  [/golden|retriever/, looks('retriever', 'Golden, Pale gold, Red gold', [5, 6])],
  [
    /pointer|weimaraner|vizsla/,
    looks('pointer', 'Liver and white, Lemon and white, Black and white', [6, 7]),
  ],
  [/brittany|spaniel/, looks('spaniel', 'Orange and white, Liver and white, Orange roan', [4, 5])],
  [/irish setter|red setter/, looks('setter', 'Deep red, Mahogany, Chestnut red', [6, 7])],
  [/setter/, looks('setter', 'Flecked white, Black and tan', [6, 7])],
  [/shetland|sheltie/, looks('collie', 'Sable and white, Three-coloured, Blue merle', [4, 4])],
  [/collie/, looks('collie', 'Sable and white, Three-coloured, Blue merle', [6, 6])],
  [/sheepdog|bobtail|briard/, looks('sheepdog', 'Shaggy grey and white, Shaggy blue and white', [5, 6])],
  [/shepherd|alsatian|malinois/, looks('shepherd', 'Black and tan, Sable, Wolf grey, All black', [6, 6])],
  [
    /\bdane\b|boarhound|doberman|alaunt/,
    looks('dane', 'Fawn, Brindled, Steel blue, Harlequin, Coal black', [8, 9]),
  ],
  [
    /mastiff|moloss|bandog/,
    looks('mastiff', 'Fawn and black-masked, Apricot and black-masked, Brindled', [7, 8]),
  ],
  [/rottweiler/, looks('rottweiler', 'Black and tan, Black and mahogany', [6, 7])],
  [/bernard/, looks('mountain', 'Red and white, Mahogany and white, Brindled and white', [7, 8])],
  [/mountain|newfoundland|pyrene/, looks('mountain', 'Thick black, Thick white, Three-coloured', [6, 8])],
  [/bulldog|\bpug\b|boxer/, looks('bulldog', 'Brindled, Fawn and white, Red and white, Piebald', [3, 4])],
  [/chow|spitz|keeshond/, looks('chow', 'Fox red, Cream, Cinnamon, Smoky black', [4, 5])],
  [/dalmatian/, looks('dalmatian', 'Black-spotted, Liver-spotted', [5, 6])],
  [/poodle/, looks('poodle', 'Curly black, Curly white, Curly apricot, Curly silver', [4, 6])],
  [
    /husky|malamute|samoyed|elkhound|akita/,
    looks('husky', 'Grey and white, Black and white, Snow white', [5, 6]),
  ],
  [/terrier|schnauzer|ratter/, looks('terrier', 'Wiry white and tan, Wiry grey, Wheaten', [3, 4])],
  [
    /greyhound|whippet|lurcher|saluki|borzoi/,
    looks('greyhound', 'Fawn, Brindled, Steel blue, Sleek black', [6, 7]),
  ],
];

/** For a dog of no breed, or of one that is not above. */
export const typeLooks: Record<DogType, Looks> = {
  tracking: looks('bloodhound', 'Liver and tan, Black and tan, Rust red, Wheaten, Three-coloured'),
  hunting: looks('pointer', 'Golden, Liver and white, Deep red, Sleek black, Ticked grey'),
  working: looks('shepherd', 'Sable, Black and white, Shaggy grey, Blue merle, Wolf grey'),
  war: looks('mastiff', 'Brindled, Fawn and black-masked, Coal black, Iron grey, Red and white'),
  companion: looks('terrier', 'Cream, Spotted, Curly black, Apricot, Snow white'),
  mongrel: looks('mongrel', 'Patchy brown, Dirty yellow, Wiry grey, Piebald, Moth-eaten black'),
};

const MOST_REMEMBERED = 1000;
const found = new Map<string, Looks | undefined>();

export function breedLooks(breed: string): Looks | undefined {
  if (found.size > MOST_REMEMBERED) found.clear();
  if (!found.has(breed)) found.set(breed, byName.find(([name]) => name.test(folded(breed)))?.[1]);
  return found.get(breed);
}
