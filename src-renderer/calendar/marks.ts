import type { Page } from '@houndmaster/rules/dates/month-pages';
import type { Entry } from '@houndmaster/rules/model/journal';
import { ruleIds, type RuleId } from '@houndmaster/rules/model/rule-ids';
import { campaign } from '../app/state.svelte';
import { isOpening } from './journey.svelte';
import type { Track } from './tracks';
import { lifeEvents, lifeEventText } from '@houndmaster/rules/time/life';

/** Something to show on a day of the grid: a note, what has happened, or what is due. */
export interface Mark {
  kind: 'note' | 'past' | 'due';
  text: string;
  track?: Track;
  secret?: boolean;
}

const subjects = new Set<string>([...ruleIds.training, ...ruleIds.bonds, ...ruleIds.life]);
const stepWords = { friend: 'friend', pack: 'pack, if you confirm it', alpha: 'alpha' };

/** These lines tell of secret dice, and of nothing that happened that day. */
const secretDice = new Set<string>(['skill-figures', 'secret-check', 'bond-clocks'] satisfies RuleId[]);

function isEvent(entry: Entry): boolean {
  const { rule = '', audience, dogId } = entry;
  return (
    subjects.has(rule) && !secretDice.has(rule) && (audience === 'players' || !!dogId) && !isOpening(entry)
  );
}

export function marksOn(page: Page, tracks: Track[], journal: Entry[]): Map<number, Mark[]> {
  const marks = new Map<number, Mark[]>();
  const add = (day: number, mark: Mark) => {
    if (day < page.first || day > page.last) return;
    if (marks.has(day)) marks.get(day)?.push(mark);
    else marks.set(day, [mark]);
  };
  for (const note of campaign.notes.values()) add(note.day, { kind: 'note', text: note.text });
  for (const entry of journal) if (isEvent(entry)) add(entry.day, { kind: 'past', text: entry.text });
  for (const event of lifeEvents(campaign.dogs.values(), campaign.info.day, page.last, campaign.ruleset))
    add(event.day, {
      kind: 'due',
      text: `${event.dog.name} ${lifeEventText(event)}`,
      secret: event.kind === 'span',
    });
  for (const track of tracks) {
    const { dog, title, prospect } = track;
    const due = (day: number, end: string) =>
      add(day, { kind: 'due', text: `${dog.name}: ${title}${end}`, track });
    if (prospect?.steps) for (const { step, day } of prospect.steps) due(day, ` reaches ${stepWords[step]}`);
    else if (prospect) due(prospect.last, prospect.fails ? ' fails' : '');
  }
  return marks;
}
