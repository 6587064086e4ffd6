import { rowsText } from '../encounter/order-words';
import type { Campaign } from '../model/campaign';
import type { Dog } from '../model/dog';
import { traitIds } from '../model/vocabulary';
import { cardOf, handlersOnCards, namesIn, type Card } from '../print/card';
import { capitalised } from '../words';

/** On one line, with nothing left that Markdown or HTML would act on. */
const plain = (text: string): string =>
  text
    .replace(/\s+/g, ' ')
    .replace(/[\\`*_[\]<>|~#&$]|==/g, '\\$&')
    .replace(/^(\d*)([-+.)])/, '$1\\$2');

const tableRow = (cells: (string | number)[]) => `| ${cells.join(' | ')} |`;

function markdownOf(card: Card): string {
  const figures = [
    ...card.statistics,
    ...traitIds.map((trait, index) => [capitalised(trait.slice(0, 3)), card.traits[index] ?? ''] as const),
  ];
  const { heading, rows, warning, game } = card.orders;
  const facts = {
    Master: card.master,
    Handler: card.handler,
    Alpha: card.alpha,
    Skills: namesIn(card.skills),
    Gear: namesIn(card.gear),
    'In training': card.lessons.join(', '),
    [heading]: rowsText(rows),
    Beware: warning,
    Work: card.work,
    Game: game,
    Temperament: card.temperament,
    Pack: card.pack.join(', '),
    Friends: card.friends.join(', '),
  };
  const item = (label: string, text: string) => `- **${plain(label)}:** ${plain(text)}`;
  return [
    `## ${plain(card.name)}`,
    `*${plain(card.kind.trim())}*`,
    [figures.map(([label]) => label), figures.map(() => ':-:'), figures.map(([, value]) => value)]
      .map(tableRow)
      .join('\n'),
    plain(card.description.trim()),
    Object.entries(facts)
      .flatMap(([label, text]) => (text ? item(label, text) : []))
      .join('\n'),
    card.memories.length && '### Memories',
    card.memories.map(({ date, text }) => item(date, text)).join('\n'),
  ]
    .filter(Boolean)
    .join('\n\n');
}

/** What the dogs' cards say, so there is no secret in it. */
export function dogsAsMarkdown(campaign: Campaign, dogs: readonly Dog[]): string {
  const handlers = handlersOnCards(campaign);
  return `${dogs.map((dog) => markdownOf(cardOf(campaign, dog, handlers))).join('\n\n')}\n`;
}
