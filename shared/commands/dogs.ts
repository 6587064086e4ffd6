import { setStatus } from '../kennel/status';
import * as z from 'zod';
import { rollMissingHitDice } from '../kennel/hit-dice';
import { describeLooks, followBreed } from '../kennel/looks';
import { dogNameSource } from '../kennel/names';
import { createDog } from '../kennel/new-dog';
import { changeRole } from '../kennel/roles';
import { markKnown, unmetNeeds } from '../kennel/skills';
import { maxHp } from '../kennel/stats';
import { leaveTeams } from '../kennel/teams';
import { suggestTemperament } from '../kennel/temperament';
import { changeTypes, setTraitRoll, traitBonus } from '../kennel/traits';
import { checkDogLimit } from '../limits';
import { dogSchema, knownSkillSchema, overridesSchema } from '../model/dog';
import { between, hitPoints, id, ids, perTrait, score, text } from '../model/fields';
import { ifKnown, onRecord } from '../model/known';
import { checked } from '../model/problems';
import { dogStatuses, schoolingIds, traitIds } from '../model/vocabulary';
import { assignGiven, command, editAll } from '../play/play';
import { rowOf, rowsOf } from '../play/state';
import { refuse } from '../refusal';
import { findSkill, skillById, skillLabel } from '../ruleset/find-skill';
import { capitalised, listed, nameOrCount } from '../words';
import { sexAndAge } from './life';

const namedSkill = knownSkillSchema.pick({ skillId: true }).extend({ detail: text.trim().default('') });

const sheetFields = dogSchema
  .pick({
    name: true,
    type: true,
    breed: true,
    role: true,
    hands: true,
    quarry: true,
    shipping: true,
    description: true,
    temperament: true,
    duty: true,
    wardId: true,
    revealed: true,
  })
  .partial();

export const dogCommands = {
  'dog.create': command({
    input: dogSchema
      .pick({
        name: true,
        type: true,
        breed: true,
        role: true,
        masterId: true,
        description: true,
        notes: true,
      })
      .extend({
        traits: perTrait(score).partial(),
        hp: hitPoints,
        skills: z.array(namedSkill),
        schooling: z.enum(schoolingIds),
        ...sexAndAge.shape,
      })
      .partial(),
    tableDice: true,
    run(play, spec) {
      checkDogLimit(play.campaign.dogs.size + 1);
      if (spec.masterId) rowOf(play.campaign, 'people', spec.masterId);
      const dog = createDog(play, { ...spec, name: spec.name ?? dogNameSource(play)() });
      return { label: `Add ${dog.name}`, audience: ifKnown(play.campaign, dog), id: dog.id };
    },
  }),

  'dog.edit': command({
    input: sheetFields.extend({ ids }),
    tableDice: true,
    run(play, { ids, type, role, ...fields }) {
      const dogs = editAll(play, 'dogs', ids);

      // The label has the name from before the edit, which may be what reveals it.
      const [label, wasKnown] = [
        `Edit ${nameOrCount(dogs, 'dog')}`,
        ifKnown(play.campaign, dogs) === 'players',
      ];
      if (fields.wardId) rowOf(play.campaign, 'people', fields.wardId);
      const untrained = dogs.filter(
        (dog) =>
          fields.duty && fields.duty !== 'none' && !dog.skills.some(({ skillId }) => skillId === fields.duty),
      );
      if (untrained.length)
        play.breakRule(
          'duties',
          `${nameOrCount(untrained, 'dog')} cannot stand that duty without the ${capitalised(fields.duty ?? '')} skill.`,
        );
      const before = dogs.map(({ type, breed }) => ({ type, breed }));
      const swapped = type ? changeTypes(play, dogs, type) : '';
      for (const [index, dog] of dogs.entries()) {
        dog.breed = fields.breed ?? dog.breed;
        followBreed(play, dog, before[index] ?? dog);
        assignGiven(dog, fields);
      }
      if (role) changeRole(play, dogs, role);
      return { label: label + swapped, audience: wasKnown ? ifKnown(play.campaign, dogs) : 'gm' };
    },
  }),

  'dog.setTrait': command({
    input: z.object({ id, trait: z.enum(traitIds), score }),
    run(play, { id, trait, score }) {
      const dog = play.edit('dogs', id);
      const { ruleset } = play.campaign;
      setTraitRoll(dog, trait, score - traitBonus(dog, trait, ruleset), ruleset);
      return { label: `Set ${dog.name}’s ${capitalised(trait)}`, audience: ifKnown(play.campaign, dog) };
    },
  }),

  'dog.rerollTrait': command({
    input: z.object({ id, trait: z.enum(traitIds) }),
    tableDice: true,
    run(play, { id, trait }) {
      const dog = play.edit('dogs', id);
      setTraitRoll(dog, trait, play.roll(10, capitalised(trait)), play.campaign.ruleset);
      play.log({
        text: `${dog.name}’s ${capitalised(trait)} is now ${dog.traits[trait]}.`,
        rule: 'traits',
        ...onRecord(play.campaign, dog),
      });
      return { label: `Reroll ${dog.name}’s ${capitalised(trait)}`, audience: ifKnown(play.campaign, dog) };
    },
  }),

  'dog.rerollHitDice': command({
    input: z.object({ id }),
    tableDice: true,
    run(play, { id }) {
      const dog = play.edit('dogs', id);
      dog.hitDice = [];
      delete dog.overrides.hp;
      rollMissingHitDice(play, dog);
      play.log({
        text: `${dog.name} now has ${maxHp(dog, play.campaign.ruleset)} hp.`,
        rule: 'role-statistics',
        ...onRecord(play.campaign, dog),
      });
      return { label: `Reroll ${dog.name}’s hit points`, audience: ifKnown(play.campaign, dog) };
    },
  }),

  'dog.suggest': command({
    input: z.object({ id, field: z.enum(['name', 'description', 'temperament']) }),
    run(play, { id, field }) {
      const dog = play.edit('dogs', id);
      const label = `Suggest a ${field} for ${dog.name}`;
      if (field === 'name') dog.name = dogNameSource(play)();
      else
        dog[field] =
          field === 'description' ? describeLooks(play, dog) : suggestTemperament(dog.traits, dog.beast);
      return { label, audience: ifKnown(play.campaign, dog) };
    },
  }),

  'dog.override': command({
    input: z.object({ id, stat: overridesSchema.keyof(), value: z.union([z.number(), text]).nullable() }),
    run(play, { id, stat, value }) {
      const dog = play.edit('dogs', id);
      if (value === null) delete dog.overrides[stat];
      else Object.assign(dog.overrides, checked(overridesSchema, { [stat]: value }));
      return {
        label: `${value === null ? 'Restore' : 'Override'} a statistic of ${dog.name}`,
        audience: ifKnown(play.campaign, dog),
      };
    },
  }),

  'dog.setHp': command({
    input: z.object({ ids, hp: between(0, 10_000) }),
    run(play, { ids, hp }) {
      const dogs = editAll(play, 'dogs', ids);
      for (const dog of dogs) dog.wounds = Math.max(0, maxHp(dog, play.campaign.ruleset) - hp);
      return {
        label: `Set the hit points of ${nameOrCount(dogs, 'dog')}`,
        audience: ifKnown(play.campaign, dogs),
      };
    },
  }),

  'dog.addSkill': command({
    input: namedSkill.extend({ ids }),
    run(play, { ids, ...named }) {
      const { ruleset } = play.campaign;
      const dogs = editAll(play, 'dogs', ids);
      if (named.skillId === null && !named.detail) refuse('Give the skill a name.');
      const skill = named.skillId === null ? undefined : skillById(ruleset, named.skillId);
      const unready = skill ? dogs.filter((dog) => unmetNeeds(dog, skill).length) : [];
      if (skill && unready[0]) {
        const needs = unmetNeeds(unready[0], skill).map((need) => findSkill(ruleset, need)?.name ?? need);
        play.breakRule(
          'known-skills',
          `${nameOrCount(unready, 'dog')} must know ${listed(needs)} before ${skill.name}.`,
        );
      }
      for (const dog of dogs) markKnown(dog, named, ruleset);
      return {
        label: `Give ${nameOrCount(dogs, 'dog')} ${skillLabel(named, ruleset)}`,
        audience: ifKnown(play.campaign, dogs),
      };
    },
  }),

  'dog.removeSkill': command({
    input: z.object({ id, index: z.int().nonnegative() }),
    run(play, { id, index }) {
      const dog = play.edit('dogs', id);
      const [known = refuse(`${dog.name} no longer has that skill.`)] = dog.skills.splice(index, 1);
      if (dog.duty === known.skillId) dog.duty = 'none';
      return {
        label: `Take ${skillLabel(known, play.campaign.ruleset)} from ${dog.name}`,
        audience: ifKnown(play.campaign, dog),
      };
    },
  }),

  'dog.setStatus': command({
    input: z.object({ ids, status: z.enum(dogStatuses) }),
    run(play, { ids, status }) {
      const dogs = editAll(play, 'dogs', ids);
      for (const dog of dogs) setStatus(play, dog, status);
      return {
        label: `Mark ${nameOrCount(dogs, 'dog')} ${status === 'active' ? 'in play' : status}`,
        audience: ifKnown(play.campaign, dogs),
      };
    },
  }),

  'dog.remove': command({
    input: z.object({ ids }),
    run(play, { ids }) {
      const dogs = rowsOf(play.campaign, 'dogs', ids);
      leaveTeams(play, ids);
      for (const dog of dogs) play.remove('dogs', dog.id);
      return { label: `Remove ${nameOrCount(dogs, 'dog')}`, audience: ifKnown(play.campaign, dogs) };
    },
  }),
};
