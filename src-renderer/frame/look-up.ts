// What Ctrl+K finds to read: skills, rules and the manual.
import { chapters } from '@houndmaster/rules/reference/chapters';
import { trainingRules } from '@houndmaster/rules/reference/training';
import { folded } from '@houndmaster/rules/words';
import { navigation } from '../app/navigation.svelte';
import { app, campaign } from '../app/state.svelte';
import { openManual } from '../manual/actions';
import { pages } from '../manual/pages';
import type { Choice } from './choice';

const MOST_OF_A_KIND = 6;

type Topic = Choice & { text: string };

const skills = (): Topic[] =>
  campaign.ruleset.skills.map(({ name, effect }) => ({
    label: name,
    note: 'Skill',
    text: effect,
    run: () => navigation.showRule(trainingRules['skill-figures'].title, name),
  }));

const rules = (): Topic[] =>
  Object.values(chapters)
    .flatMap((chapter) => Object.values(chapter))
    .map(({ title, text, table }) => ({
      label: title,
      note: 'Rule',
      text: `${text(campaign.ruleset)} ${table?.(campaign.ruleset).flat().join(' ') ?? ''}`,
      run: () => navigation.showRule(title),
    }));

const manual: Topic[] = pages.flatMap((page) =>
  page.sections.map(({ place, title, text }) => ({
    label: title,
    note: title === page.title ? 'Manual' : `Manual: ${page.title}`,
    text,
    run: () => openManual(place),
  })),
);

const wordsOf = (text: string): string[] => folded(text).match(/[\p{L}\d]+/gu) ?? [];

/** Those with every word in their title come first, then those that need their text too. */
export function lookUp(query: string): Choice[] {
  const terms = wordsOf(query);
  if (!terms.length) return [];
  const matches = (text: string) => {
    const words = wordsOf(text);
    return terms.every((term) => words.some((word) => word.startsWith(term)));
  };
  // A long text has most words somewhere, so they must share a sentence.
  const mentions = ({ label, text }: Topic) =>
    text.split(/\. |\n/).some((sentence) => matches(`${label} ${sentence}`));
  const found = (app.opening ? [skills(), rules(), manual] : [manual]).map((topics) => ({
    byTitle: topics.filter(({ label }) => matches(label)),
    byText: topics.filter((topic) => !matches(topic.label) && mentions(topic)),
  }));
  return [
    ...found.flatMap(({ byTitle }) => byTitle.slice(0, MOST_OF_A_KIND)),
    ...found.flatMap(({ byText }) => byText.slice(0, MOST_OF_A_KIND)),
  ];
}
