// What becomes of dogs' skills when the rules' list of skills changes.
import type { KnownSkill } from '../model/dog';
import { isKnownDog } from '../model/known';
import type { Ruleset } from '../model/ruleset';
import type { Play } from '../play/play';
import { findSkill, knownSkill, skillLabel, type NamedSkill } from '../ruleset/find-skill';
import { folded, listedNames } from '../words';

const MOST_NAMES = 4;
const names = (named: readonly { name: string }[]) => listedNames(named, MOST_NAMES);
const notIn = (ruleset: Ruleset, { skills }: Ruleset) => skills.filter(({ id }) => !findSkill(ruleset, id));

/** A dog keeps a skill that leaves the rules: a standard one as it is, and any other as its own. */
export const keptSkills = (skills: KnownSkill[], before: Ruleset, next: Ruleset): KnownSkill[] =>
  skills.map((known) =>
    known.skillId === null || knownSkill(next, known.skillId)
      ? known
      : { ...known, skillId: null, detail: skillLabel(known, before) },
  );

/** Warns of the dogs that use a skill which is leaving the rules, and ends their lessons in it. */
export function releaseSkills(play: Play, next: Ruleset): void {
  const { ruleset, dogs } = play.campaign;
  const leaving = notIn(next, ruleset);
  const isGone = ({ skillId }: NamedSkill) => leaving.some(({ id }) => id === skillId);
  const affected = leaving.length
    ? [...dogs.values()].filter((dog) => dog.skills.some(isGone) || dog.lessons.some(isGone))
    : [];
  if (!affected.length) return;

  const who =
    names(affected.filter((dog) => !play.secretsHidden || isKnownDog(play.campaign, dog))) || 'a dog';
  for (const { id, name } of leaving) {
    if (!affected.some((dog) => [...dog.skills, ...dog.lessons].some(({ skillId }) => skillId === id)))
      continue;
    const standard = knownSkill(next, id);
    const kept = standard ? `keep ${standard.name} and what it does` : 'keep the name, as its own skill';
    play.breakRule(
      'known-skills',
      `${name} would leave the rules, and is in use by ${who}. A dog that knows it would ${kept}, and lessons in it would end.`,
    );
  }
  for (const { id } of affected) {
    const dog = play.edit('dogs', id);
    dog.skills = keptSkills(dog.skills, ruleset, next);
    dog.lessons = dog.lessons.filter((lesson) => !isGone(lesson));
  }
}

/** A dog's own skill becomes the rules' when they gain one of its name. "Trick (beg)" keeps its detail. */
export function claimSkills(play: Play, next: Ruleset): void {
  const ids = new Map(notIn(play.campaign.ruleset, next).map(({ id, name }) => [folded(name), id]));
  for (const dog of ids.size ? play.campaign.dogs.values() : []) {
    dog.skills.forEach((known, index) => {
      if (known.skillId !== null) return;
      const [, name = known.detail, detail = ''] = ids.has(folded(known.detail))
        ? []
        : (/^(.+?) \((.+)\)$/.exec(known.detail) ?? []);
      const skillId = ids.get(folded(name));
      if (skillId) play.edit('dogs', dog.id).skills[index] = { ...known, skillId, detail };
    });
  }
}
