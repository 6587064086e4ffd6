/** The shapes of dog that the app can draw, with their names. */
export const buildNames = {
  basenji: 'Basenji',
  beagle: 'Beagle',
  bloodhound: 'Bloodhound',
  bulldog: 'Bulldog',
  chow: 'Chow',
  collie: 'Collie',
  dalmatian: 'Dalmatian',
  dane: 'Great Dane',
  greyhound: 'Greyhound',
  husky: 'Husky',
  labrador: 'Labrador',
  mastiff: 'Mastiff',
  mongrel: 'Mongrel',
  mountain: 'Mountain dog',
  pointer: 'Pointer',
  poodle: 'Poodle',
  retriever: 'Retriever',
  rottweiler: 'Rottweiler',
  setter: 'Setter',
  sheepdog: 'Sheepdog',
  shepherd: 'Shepherd',
  spaniel: 'Spaniel',
  terrier: 'Terrier',
  wolfhound: 'Wolfhound',
};

export type Build = keyof typeof buildNames;
export const buildIds = Object.keys(buildNames) as Build[];
