import { maxHp } from '../kennel/stats';
import type { Campaign } from '../model/campaign';
import type { Dog } from '../model/dog';
import { personName } from '../play/state';
import { columns, headings, type Column } from './roster-columns';
import { skillList } from './skill-list';

export type Cell = string | number;

/** A row of headings and a row for each dog. Without secrets there is no Notes column. */
export function rosterCells(campaign: Campaign, dogs: readonly Dog[], secrets: boolean): Cell[][] {
  const shown = columns.filter((column) => secrets || column !== 'notes');
  const rows = dogs.map((dog) => {
    const cells: Record<Column, Cell> = {
      ...dog,
      ...dog.traits,
      master: personName(campaign, dog.masterId),
      hp: maxHp(dog, campaign.ruleset),
      skills: skillList(dog.skills, campaign.ruleset),
    };
    return shown.map((column) => cells[column]);
  });
  return [shown.map((column) => headings[column][0]), ...rows];
}
