import { orRefusal } from '@houndmaster/rules/refusal';
import { onlyKnown } from '@houndmaster/rules/model/known';
import type { Dog } from '@houndmaster/rules/model/dog';
import { nameOrCount } from '@houndmaster/rules/words';
import { notices } from '../app/notices.svelte';
import { campaign } from '../app/state.svelte';
import { copyText } from '../parts/copy-text';
import type { MenuItem } from '../ui/Menu.svelte';
import { openExport } from './open-export';

export function dogFileItems(dogs: Dog[]): MenuItem[] {
  const copyItem = (
    form: string,
    write: (dogs: Dog[]) => Promise<string>,
    choose = () => dogs,
  ): MenuItem => ({
    label: `Copy as ${form}`,
    async run() {
      const { value: copied = [], error } = orRefusal(choose);
      if (error) notices.error(error);
      else if (copyText(await write(copied)))
        notices.tell(`Copied ${nameOrCount(copied, 'dog')} as ${form}.`);
    },
  });
  const lines = dogs.length === 1 ? 'a stat line' : 'stat lines';
  const statLines = async (thac0Word?: 'THACO') => {
    const { dogStatLine } = await import('@houndmaster/rules/exchange/write-stat-line');
    return dogs.map((dog) => dogStatLine(dog, campaign.ruleset, thac0Word)).join('\n');
  };
  return [
    copyItem(lines, () => statLines()),
    copyItem(`${lines} for Foundry`, () => statLines('THACO')),
    copyItem(
      'Markdown',
      async (known) => (await import('@houndmaster/rules/exchange/markdown')).dogsAsMarkdown(campaign, known),
      () => onlyKnown(campaign, dogs),
    ),
    { label: 'Export for a player…', run: () => openExport({ dogs, format: 'houndmaster', secrets: false }) },
    { label: 'Export with secrets…', run: () => openExport({ dogs, format: 'houndmaster', secrets: true }) },
    { label: 'Export as a roster…', run: () => openExport({ dogs, format: 'csv', secrets: true }) },
  ];
}
