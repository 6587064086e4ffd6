import * as z from 'zod';
import { rollMissingHitDice } from '../kennel/hit-dice';
import { name } from '../model/fields';
import { isKnownDog, onRecord } from '../model/known';
import { rulesetSchema, skillSchema, type Ruleset } from '../model/ruleset';
import { typeIds } from '../model/vocabulary';
import { command, type Play } from '../play/play';
import { copyOf } from '../play/state';
import { refuse } from '../refusal';
import { defaultRuleset } from '../ruleset/default';
import { findSkill, skillById, skillLabel } from '../ruleset/find-skill';
import { checkRuleset } from '../ruleset/validation';
import { listed } from '../words';

/** Dogs keep a skill that leaves the rules, as their own; lessons in it end. */
function releaseSkills(play: Play, next: Ruleset): void {
  const { ruleset, dogs } = play.campaign;
  const gone = new Set<string | null>(
    ruleset.skills.map(({ id }) => id).filter((id) => !findSkill(next, id)),
  );
  const isGone = ({ skillId }: { skillId: string | null }) => gone.has(skillId);
  const affected = gone.size
    ? [...dogs.values()].filter((dog) => dog.skills.some(isGone) || dog.lessons.some(isGone))
    : [];
  if (!affected.length) return;
  const skills = listed(
    ruleset.skills.filter(({ id }) => gone.has(id)).map(({ name }) => name),
    4,
  );
  const named = affected.filter((dog) => !play.secretsHidden || isKnownDog(play.campaign, dog));
  const who =
    listed(
      named.map(({ name }) => name),
      4,
    ) || 'a dog';
  play.breakRule(
    'known-skills',
    `${skills} is in use by ${who}. A dog that knows it would keep it as its own skill, and lessons in it would end.`,
  );
  for (const { id } of affected) {
    const dog = play.edit('dogs', id);
    dog.skills = dog.skills.map((known) =>
      isGone(known) ? { ...known, skillId: null, detail: skillLabel(known, ruleset) } : known,
    );
    dog.lessons = dog.lessons.filter((lesson) => !isGone(lesson));
  }
}

/** The one way that a ruleset changes. What has been rolled, learned or journalled stays as it was. */
function changeRules(play: Play, fields: Partial<Ruleset>): void {
  const next = copyOf({ ...play.campaign.ruleset, ...fields });
  checkRuleset(next);
  releaseSkills(play, next);
  Object.assign(play.editPart('ruleset'), next);
  for (const dog of play.campaign.dogs.values()) {
    if (dog.hitDice.length >= next.roles[dog.role].hitDice) continue;
    rollMissingHitDice(play, play.edit('dogs', dog.id));
    play.log({
      text: `${dog.name} rolls a new hit die under the changed rules.`,
      rule: 'role-change',
      ...onRecord(play.campaign, dog),
    });
  }
}

/** A new skill list, with every mention of a skill that it lacks taken out. */
function withSkills(ruleset: Ruleset, skills: Ruleset['skills']): Partial<Ruleset> {
  const kept = (ids: string[]) => ids.filter((id) => skills.some((skill) => skill.id === id));
  const types = copyOf(ruleset.types);
  for (const type of typeIds) types[type].bornWith = kept(types[type].bornWith);
  return { types, skills: skills.map((skill) => ({ ...skill, needs: kept(skill.needs) })) };
}

export const rulesetCommands = {
  'rules.edit': command({
    input: rulesetSchema.partial(),
    run(play, fields) {
      changeRules(play, fields);
      return { label: 'Change the rules', audience: 'players' };
    },
  }),

  'rules.addSkill': command({
    input: skillSchema.pick({ name: true }),
    run(play, { name }) {
      const id = `own-${play.newId()}`;
      const skill = {
        id,
        name,
        slots: 1,
        complexity: 'basic' as const,
        needs: [],
        effect: '',
        check: null,
        repeatable: false,
        inArticle: false,
      };
      changeRules(play, { skills: [...play.campaign.ruleset.skills, skill] });
      return { label: `Add the skill ${name}`, audience: 'players', id };
    },
  }),

  'rules.removeSkill': command({
    input: z.object({ id: name }),
    run(play, { id }) {
      const { ruleset } = play.campaign;
      const skill = skillById(ruleset, id);
      changeRules(
        play,
        withSkills(
          ruleset,
          ruleset.skills.filter((other) => other !== skill),
        ),
      );
      return { label: `Remove the skill ${skill.name}`, audience: 'players' };
    },
  }),

  'rules.renameBreed': command({
    input: z.object({ type: z.enum(typeIds), from: name, to: name }),
    run(play, { type, from, to }) {
      const types = copyOf(play.campaign.ruleset.types);
      (
        types[type].breeds.find((breed) => breed.name === from) ?? refuse(`There is no breed called ${from}.`)
      ).name = to;
      changeRules(play, { types });
      for (const dog of play.campaign.dogs.values())
        if (dog.type === type && dog.breed === from) play.edit('dogs', dog.id).breed = to;
      return { label: `Rename the breed ${from}`, audience: 'players' };
    },
  }),

  'rules.reset': command({
    input: z.object({ tables: z.array(rulesetSchema.keyof()).min(1) }),
    run(play, { tables }) {
      const next = {
        ...play.campaign.ruleset,
        ...Object.fromEntries(tables.map((table) => [table, defaultRuleset[table]])),
      };
      changeRules(play, { ...next, ...withSkills(next, next.skills) });
      return { label: 'Reset the rules', audience: 'players' };
    },
  }),
};
