// What a card says, as lines of running text.
import { saveNames } from '../kennel/stats';
import { traitIds } from '../model/vocabulary';
import { capitalised } from '../words';
import type { Card } from './card';

/** "AC 6 · Move 12" */
export const figuresText = (pairs: readonly (readonly (string | number | undefined)[])[]): string =>
  pairs.map((pair) => pair.join(' ')).join(' · ');

export const savesText = ({ saves }: Pick<Card, 'saves'>): string =>
  figuresText(saveNames.map((name, index) => [name, saves[index]]));

export const memoriesText = ({ memories }: Pick<Card, 'memories'>): string =>
  memories.map(({ date, text }) => `${date} · ${text}`).join('\n');

export const traitsText = ({ traits }: Card): string =>
  figuresText(traitIds.map((trait, index) => [capitalised(trait), traits[index]]));
