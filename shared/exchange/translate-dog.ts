import { type Effect } from '../model/effect';
import type { Campaign, CampaignData } from '../model/campaign';
import type { Dog } from '../model/dog';
import { mapReferences, type Renumber } from '../model/references';
import type { Ruleset } from '../model/ruleset';
import { defaultRuleset } from '../ruleset/default';
import { findSkill, skillLabel } from '../ruleset/find-skill';
import { folded } from '../words';

/** Our id for each of their skills that we have: by name, or by id for a standard skill that one side has renamed. */
export function sharedSkills(ours: Ruleset, theirs: Ruleset): Map<string, string> {
  const byName = new Map(ours.skills.map(({ id, name }) => [folded(name), id]));
  return new Map(
    theirs.skills.flatMap(({ id, name }) => {
      const ourId = byName.get(folded(name)) ?? (findSkill(defaultRuleset, id) && findSkill(ours, id)?.id);
      return ourId ? [[id, ourId]] : [];
    }),
  );
}

/** Another campaign's today becomes ours. This campaign's own dates stand, unless they lie ahead. */
export function dayShift({ info: ours }: Campaign, { info: theirs }: CampaignData): number {
  const gap = ours.day - theirs.day;
  return ours.id === theirs.id ? Math.min(0, gap) : gap;
}

export const shiftedEffects = (effects: Effect[], shift: number): Effect[] =>
  effects.map((effect) => ({ ...effect, until: effect.until && effect.until + shift }));

/** Makes a function that puts a file's dog in this campaign's terms: its ids, dates and skills. */
export function dogTranslator(ours: Campaign, theirs: CampaignData, renumber: Renumber): (dog: Dog) => Dog {
  const skillIds = sharedSkills(ours.ruleset, theirs.ruleset);
  const shift = dayShift(ours, theirs);
  const redated = <Event extends { day: number }>(events: Event[]) =>
    events.map((event) => ({ ...event, day: event.day + shift }));
  return (original) => {
    const { printed, ...dog } = mapReferences('dogs', original, renumber);
    return {
      ...dog,
      statusDay: dog.statusDay + shift,
      ...(dog.born !== undefined && { born: dog.born + shift }),
      ...(dog.lastLitter !== undefined && { lastLitter: dog.lastLitter + shift }),
      ...(dog.litter && { litter: { ...dog.litter, due: dog.litter.due + shift } }),
      memories: redated(dog.memories),
      mistreatment: redated(dog.mistreatment),
      effects: shiftedEffects(dog.effects, shift),
      skills: dog.skills.map((known) => {
        const skillId = skillIds.get(known.skillId ?? '');
        return skillId
          ? { ...known, skillId }
          : { ...known, skillId: null, detail: skillLabel(known, theirs.ruleset) };
      }),
      lessons: dog.lessons.flatMap((lesson) => {
        const skillId = skillIds.get(lesson.skillId);
        return skillId ? { ...lesson, skillId } : [];
      }),
    };
  };
}
