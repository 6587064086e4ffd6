import { defaultRuleset } from '@houndmaster/rules';
import { chapters } from '@houndmaster/rules/reference/chapters';
import { origins } from '@houndmaster/rules/reference/rule';
import { expect, test } from 'vitest';

const row = (cells) => `| ${cells.join(' | ')} |`;
const table = ([heading, ...rows]) =>
  [row(heading), row(heading.map(() => '---')), ...rows.map(row)].join('\n');

const section = ({ title, origin, text, table: figures }) => [
  `**${title}** [${origin}]. ${text(defaultRuleset)}`,
  ...(figures ? [table(figures(defaultRuleset))] : []),
];

test('docs/rules.md says what the app says; `npm run test:unit -- rules-page --update` rewrites it', async () => {
  const page = [
    '<!-- Written from shared/*/reference.ts by test/rules/rules-page.test.ts. -->',
    '# Rules',
    'Houndmaster joins two published rule sets for dogs, and rules for itself where they are silent or disagree. It is unofficial, and the words are ours. This page has the default rules; the Rules screen shows them as your campaign has them, and lets you change them. The GM outranks all of it: a broken rule gets a warning and a way to go on.',
    table([
      ['Tag', 'Origin', 'Source'],
      ...Object.entries(origins).map(([tag, { name, source }]) => [tag, name, source]),
    ]),
    ...Object.entries(chapters).flatMap(([chapter, rules]) => [
      `## ${chapter}`,
      ...Object.values(rules).flatMap(section),
    ]),
  ];
  await expect(`${page.join('\n\n')}\n`).toMatchFileSnapshot('../../docs/rules.md');
});
