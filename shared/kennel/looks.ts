import type { DogType } from '../model/vocabulary';
import type { Play } from '../play/play';

const coats: Record<DogType, string[]> = {
  tracking: ['Liver and tan', 'Black and tan', 'Rust red', 'Wheaten', 'Three-coloured'],
  hunting: ['Golden', 'Liver and white', 'Deep red', 'Sleek black', 'Ticked grey'],
  working: ['Sable', 'Black and white', 'Shaggy grey', 'Blue merle', 'Wolf grey'],
  war: ['Brindled', 'Fawn and black-masked', 'Coal black', 'Iron grey', 'Red and white'],
  companion: ['Cream', 'Spotted', 'Curly black', 'Apricot', 'Snow white'],
  mongrel: ['Patchy brown', 'Dirty yellow', 'Wiry grey', 'Piebald', 'Moth-eaten black'],
};

const marks = [
  'a torn ear',
  'one white paw',
  'a crooked tail',
  'a scar across the muzzle',
  'odd-coloured eyes',
  'a white blaze',
  'a grizzled chin',
  'enormous feet',
  'a plume of a tail',
  'a missing tooth',
  'a permanent frown',
  'a freckled nose',
];

const habits = [
  'sleeps across doorways',
  'buries its supper',
  'snores',
  'leans on whoever is nearest',
  'howls at bells',
  'carries sticks for miles',
  'distrusts hats',
  'steals socks',
  'turns three times before lying down',
  'watches birds by the hour',
];

const quarries = ['deer', 'boar', 'hare', 'fox', 'waterfowl', 'badger', 'grouse'];

export const describeLooks = (play: Play, type: DogType): string =>
  `${play.pick(coats[type])}, with ${play.pick(marks)}; ${play.pick(habits)}.`;

export const pickQuarry = (play: Play): string => play.pick(quarries);
