import type { Dog } from '@houndmaster/rules/model/dog';
import { nameOrCount } from '@houndmaster/rules/words';
import { notices } from '../app/notices.svelte';
import { campaign } from '../app/state.svelte';
import { copyText } from '../parts/copy-text';
import type { MenuItem } from '../ui/Menu.svelte';
import { openExport } from './open-export';

export function dogFileItems(dogs: Dog[]): MenuItem[] {
  const copyItem = (form: string, write: () => Promise<string>): MenuItem => ({
    label: `Copy as ${form}`,
    run: async () =>
      copyText(await write()) && notices.tell(`Copied ${nameOrCount(dogs, 'dog')} as ${form}.`),
  });
  const lines = dogs.length === 1 ? 'a stat line' : 'stat lines';
  const statLines = async (thac0Word?: 'THACO') => {
    const { dogStatLine } = await import('@houndmaster/rules/exchange/write-stat-line');
    return dogs.map((dog) => dogStatLine(dog, campaign.ruleset, thac0Word)).join('\n');
  };
  return [
    copyItem(lines, statLines),
    copyItem(`${lines} for Foundry`, () => statLines('THACO')),
    copyItem('Markdown', async () =>
      (await import('@houndmaster/rules/exchange/markdown')).dogsAsMarkdown(campaign, dogs),
    ),
    { label: 'Export for a player…', run: () => openExport({ dogs, format: 'houndmaster', secrets: false }) },
    { label: 'Export with secrets…', run: () => openExport({ dogs, format: 'houndmaster', secrets: true }) },
    { label: 'Export as a roster…', run: () => openExport({ dogs, format: 'csv', secrets: true }) },
  ];
}
