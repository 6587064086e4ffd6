import { findSkill, isSameSkill, skillLabel } from '../kennel/skills';
import type { Campaign, CampaignData } from '../model/campaign';
import type { Clock } from '../model/clock';
import type { Dog } from '../model/dog';
import type { Person } from '../model/person';
import type { Ruleset } from '../model/ruleset';
import { defaultRuleset } from '../ruleset/default';
import { folded } from '../words';
import { withTiesRenumbered, type Renumber } from './ids';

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

/** Makes a function that puts a file's dog in this campaign's terms: its ids, dates and skills. */
export function dogTranslator(ours: Campaign, theirs: CampaignData, renumber: Renumber): (dog: Dog) => Dog {
  const skillIds = sharedSkills(ours.ruleset, theirs.ruleset);
  const shift = dayShift(ours, theirs);
  const redated = <Event extends { day: number }>(events: Event[]) =>
    events.map((event) => ({ ...event, day: event.day + shift }));
  return (original) => {
    const { printed, ...dog } = withTiesRenumbered(original, renumber);
    return {
      ...dog,
      statusDay: dog.statusDay + shift,
      memories: redated(dog.memories),
      mistreatment: redated(dog.mistreatment),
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

/** The file's events, at our dates where we have them, and then those of ours that must not be lost. */
function joined<Event extends { day: number; text: string }>(
  ours: Event[],
  theirs: Event[],
  keeps: (event: Event) => boolean,
): Event[] {
  const unmatched = [...ours];
  const events = theirs.map((event) => {
    const at = unmatched.findIndex(({ text }) => text === event.text);
    const [same] = at < 0 ? [] : unmatched.splice(at, 1);
    return same && keeps(same) ? same : { ...event, day: (same ?? event).day };
  });
  return [...events, ...unmatched.filter(keeps)];
}

const aimOf = (clock: Clock) =>
  'personId' in clock ? clock.personId : 'placeId' in clock ? clock.placeId : clock.role;

/** A clock that we have too keeps our secret dice, or its place in its worker's queue. */
function carriedOver(clock: Clock, ours: Dog): Clock {
  const same = ours.clocks.find((other) => other.kind === clock.kind && aimOf(other) === aimOf(clock));
  if (same?.kind === 'bond' && clock.kind === 'bond')
    return { ...clock, secret: clock.secret ?? same.secret };
  return same && 'batch' in same && 'batch' in clock && same.workerId === clock.workerId
    ? { ...clock, batch: same.batch }
    : clock;
}

/** Our dog once the file's has taken its place. No secret is erased, since a player's file has none. */
export const replacedDog = (ours: Dog, theirs: Dog): Dog => ({
  ...theirs,
  id: ours.id,
  statusDay: (theirs.status === ours.status ? ours : theirs).statusDay,
  lessons: theirs.lessons.map((lesson) => {
    const same = ours.lessons.find(
      (other) =>
        isSameSkill(other, lesson) && other.daysSoFar === lesson.daysSoFar && other.state === lesson.state,
    );
    return { ...lesson, secret: lesson.secret ?? same?.secret ?? null };
  }),
  clocks: theirs.clocks.map((clock) => carriedOver(clock, ours)),
  memories: joined(ours.memories, theirs.memories, (memory) => !memory.public),
  mistreatment: joined(ours.mistreatment, theirs.mistreatment, () => true),
  notes: theirs.notes || ours.notes,
  falsePedigree: theirs.falsePedigree || ours.falsePedigree,
  deserting: theirs.deserting || ours.deserting,
  ownAlpha: theirs.ownAlpha || ours.ownAlpha,
});

/** A player's file has no true fighting figures for someone outside the party. */
export function replacedPerson(ours: Person, theirs: Person, secrets: boolean): Person {
  const { ac, hp, wounds, thac0, damage } = secrets || theirs.party ? theirs : ours;
  return { ...theirs, ac, hp, wounds, thac0, damage, id: ours.id, notes: theirs.notes || ours.notes };
}
