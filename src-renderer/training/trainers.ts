import type { Person } from '@houndmaster/rules/model/person';
import { trainingDays } from '@houndmaster/rules/training/duration';
import { campaign } from '../app/state.svelte';

const MOST_COMPARED = 6;

/** "training, lore": the proficiencies that shorten lessons. */
export const proficiencyNote = ({ animalTraining, animalLore, animalHandling }: Person): string =>
  [animalTraining && 'training', animalLore && 'lore', animalHandling && 'handling']
    .filter(Boolean)
    .join(', ');

const slowness = (person: Person) => trainingDays({ ...person, baseDays: 1000, intelligence: 5 });

/** The party's living members, the quickest teacher first. */
export const likelyTrainers = (): Person[] =>
  [...campaign.people.values()]
    .filter(({ party, dead }) => party && !dead)
    .sort((a, b) => slowness(a) - slowness(b))
    .slice(0, MOST_COMPARED);
