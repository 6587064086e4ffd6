import * as z from 'zod';

import { rollMissingHitDice } from '../kennel/hit-dice';
import { breedLooks } from '../kennel/breed-looks';
import { refitted } from '../kennel/gear';
import { usualBuild } from '../kennel/looks';
import { claimSkills, keptSkills, releaseSkills } from '../kennel/skill-changes';
import type { Campaign } from '../model/campaign';
import { name } from '../model/fields';
import { onRecord } from '../model/known';
import { rulesetSchema, skillSchema, type Ruleset } from '../model/ruleset';
import { typeIds } from '../model/vocabulary';
import { command, editAll, quietDice, type Play } from '../play/play';
import { copyOf } from '../play/state';
import { refuse } from '../refusal';
import { defaultRuleset } from '../ruleset/default';
import { findPreset, withFormerNames } from '../ruleset/effect-list';
import { findSkill, skillById } from '../ruleset/find-skill';
import { withSkills } from '../ruleset/skill-list';
import { skillNamed } from '../ruleset/skills';
import { checkRuleset } from '../ruleset/validation';
import { folded } from '../words';
import { restage, stageOn } from '../kennel/age';
import { baseOf } from '../kennel/base-figures';

/** One of the GM's own effects is all that says what an attack or a waiting save brings, and whether it is secret. */
function keepEffectsInUse({ ruleset, people, scenes, dogs }: Campaign, next: Ruleset): void {
  const lost = (name: string) =>
    findPreset(ruleset, name) && !findPreset(next, name) && !findPreset(defaultRuleset, name);
  if (!ruleset.effects.some(({ name }) => lost(name))) return;
  const beasts = [...dogs.values()].flatMap(({ beast }) => beast?.figures ?? []);
  const armed = [...people.values(), ...beasts, ...[...scenes.values()].flatMap(({ bands }) => bands)];
  const used = [
    ...armed.flatMap(({ attacks }) => attacks.flatMap(({ special }) => special ?? [])),
    ...[...scenes.values()].flatMap(({ members }) => members.flatMap(({ threats }) => threats ?? [])),
  ].find(({ effect }) => lost(effect));
  if (used) refuse(`An attack or a waiting save still brings ${used.effect}. Change that first.`);
}

function refitDogs(play: Play, { gear: { items: before } }: Ruleset): void {
  const { ruleset, dogs } = play.campaign;
  if (JSON.stringify(before) === JSON.stringify(ruleset.gear.items)) return;
  for (const { id, gear } of dogs.values())
    if (gear.length) play.edit('dogs', id).gear = refitted(gear, before, ruleset.gear.items);
}

/** Dogs for sale follow the rules too, but no journal tells of them. */
function refitStock(play: Play, before: Ruleset): void {
  const unjournalled = { ...play, ...quietDice(play) };
  for (const dog of editAllStock(play)) {
    dog.skills = keptSkills(dog.skills, before, play.campaign.ruleset);
    rollMissingHitDice(unjournalled, dog);
  }
}

const editAllStock = (play: Play) =>
  editAll(play, 'markets', [...play.campaign.markets.keys()]).flatMap(({ stock }) => stock);

/** The one way that a ruleset changes. What has been rolled, learned or journalled stays as it was. */
function changeRules(play: Play, fields: Partial<Ruleset>): void {
  const before = { ...play.campaign.ruleset };
  const next = copyOf({ ...before, ...fields });
  next.effects = withFormerNames(play.campaign.ruleset.effects, next.effects);
  checkRuleset(next);
  keepEffectsInUse(play.campaign, next);
  releaseSkills(play, next);
  claimSkills(play, next);
  Object.assign(play.editPart('ruleset'), next);
  refitDogs(play, before);
  for (const dog of play.campaign.dogs.values()) {
    if (dog.stage !== stageOn(dog, play.campaign.info.day, next))
      restage(play.edit('dogs', dog.id), play.campaign);
    if (dog.hitDice.length >= baseOf(dog, next).dice.count) continue;
    rollMissingHitDice(play, play.edit('dogs', dog.id));
    play.log({
      text: `${dog.name} rolls a new hit die under the changed rules.`,
      rule: 'role-change',
      ...onRecord(play.campaign, dog),
    });
  }
  refitStock(play, before);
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
      const { ruleset } = play.campaign;
      const standard = defaultRuleset.skills.find(
        (skill) => folded(skill.name) === folded(name) && !findSkill(ruleset, skill.id),
      );
      const skill = standard ?? { ...skillNamed(name, 1, 'basic', ''), id: `own-${play.newId()}` };
      changeRules(play, withSkills(ruleset, [...ruleset.skills, skill]));
      return { label: `Add the skill ${name}`, audience: 'players', id: skill.id };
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
      const breed =
        types[type].breeds.find(({ name }) => name === from) ?? refuse(`There is no breed called ${from}.`);
      // A name that suggests no shape of its own keeps the outline that it had.
      if (!breedLooks(to)) breed.build = usualBuild({ type, breed: from }, play.campaign.ruleset);
      breed.name = to;
      changeRules(play, { types });
      for (const dog of play.campaign.dogs.values())
        if (dog.type === type && dog.breed === from) play.edit('dogs', dog.id).breed = to;
      for (const dog of editAllStock(play)) if (dog.type === type && dog.breed === from) dog.breed = to;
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
      changeRules(play, {
        ...next,
        ...withSkills({ ...next, skills: play.campaign.ruleset.skills }, next.skills),
      });
      return { label: 'Reset the rules', audience: 'players' };
    },
  }),
};
