import * as z from 'zod';
import { isBleeding, stanch } from '../encounter/deaths-door';
import { cast, effectFrom, endEffects, withEffect } from '../encounter/effects';
import { canAct, namesOf } from '../encounter/fight';
import { incapacity } from '../encounter/order-groups';
import { changeFight, fighterOf } from '../encounter/play-fight';
import { ifAllied, ifSeen, seen } from '../encounter/sight';
import { effectPhrase, timeLeftText } from '../kennel/lasting-effects';
import { presetSchema, type Effect } from '../model/effect';
import { between, id, name } from '../model/fields';
import { MOST_LEVELS } from '../model/figure-vocabulary';
import { ifKnown } from '../model/known';
import { command } from '../play/play';
import { refuse } from '../refusal';
import { findPreset } from '../ruleset/effect-list';
import { changeCreatures, chosen } from './chosen-creatures';

const caster = between(1, MOST_LEVELS).default(1);
const onSheet = z.object({ table: z.enum(['dogs', 'people']), id });

/** Effects, in a fight and on a sheet. */
export const effectCommands = {
  'effect.add': command({
    input: chosen.extend({ preset: presetSchema, level: caster }),
    tableDice: true,
    run: (play, { preset, level, ...input }) =>
      changeCreatures(play, input, (all, fight, referee) => {
        const fighters = all.filter(({ dead, fled }) => !dead && !fled);
        if (!fighters.length) refuse('None of those is there to be affected.');
        cast(referee, fight, fighters, preset, level);
        return {
          label: `${preset.name} on ${namesOf(fighters)}`,
          audience: preset.unseen ? 'gm' : ifSeen(fighters),
        };
      }),
  }),

  'effect.remove': command({
    input: chosen.extend({ name }),
    run: (play, { name, ...input }) =>
      changeCreatures(play, input, (fighters, fight, referee) => {
        const ends = (effect: Effect) => effect.name === name;
        const ending = fighters.flatMap(({ effects }) => effects.filter(ends));
        if (!ending.length) refuse('That effect has ended.');
        endEffects(referee, fight, fighters, ends);
        return {
          label: `End ${name}`,
          audience: ending.some(({ unseen }) => unseen) ? 'gm' : ifSeen(fighters),
        };
      }),
  }),

  /** Someone spends a round to stop the bleeding of one who is at death's door. */
  'creature.bind': command({
    input: z.object({ sceneId: id, id, helperId: id.optional() }),
    run: (play, { sceneId, id, helperId }) =>
      changeFight(play, sceneId, (fight, referee) => {
        const patient = fighterOf(fight, id);
        const helper = helperId ? fighterOf(fight, helperId) : null;
        if (!isBleeding(patient)) refuse(`${patient.name} is not bleeding.`);
        if (helper && !canAct(helper)) refuse(`${helper.name} ${incapacity(helper)}.`);
        if (helper?.acted) play.breakRule('one-action', `${helper.name} has already acted this round.`);
        if (helper) helper.acted = true;
        stanch(referee, fight, patient);
        const text = `${helper ? `${helper.name} binds ${patient.name}` : `${patient.name} is bound`}, at ${-patient.below || 0} hp.`;
        const audience = ifSeen(helper) === 'players' ? ifAllied(patient) : 'gm';
        referee.log({ text, rule: 'deaths-door', ...seen(patient), audience, weight: 'hit' });
        return { label: `Bind ${patient.name}`, audience };
      }),
  }),

  /** One that is counted in days, outside any fight. */
  'sheet.addEffect': command({
    input: onSheet.extend({ name }),
    run(play, { table, id, name }) {
      const row = play.edit(table, id);
      const preset =
        findPreset(play.campaign.ruleset, name) ?? refuse(`The rules have no effect called ${name}.`);
      if (preset.unit !== 'days') refuse(`${preset.name} lasts only for a fight.`);
      const now = { round: 0, day: play.campaign.info.day };
      const effect = effectFrom(play, now, preset, 1);
      row.effects = [...withEffect(row.effects, effect)];
      const audience = preset.unseen ? 'gm' : ifKnown(play.campaign, row);
      const time = timeLeftText(effect, now);
      const text = `${row.name} is ${effectPhrase(preset.name)}${time && ` for ${time}`}.`;
      play.log({ text, rule: 'effects', audience, ...(table === 'dogs' && { dogId: id }) });
      return { label: `${preset.name} on ${row.name}`, audience };
    },
  }),

  'sheet.removeEffect': command({
    input: onSheet.extend({ name }),
    run(play, { table, id, name }) {
      const row = play.edit(table, id);
      const effect = row.effects.find((effect) => effect.name === name) ?? refuse('That effect has ended.');
      row.effects = row.effects.filter((other) => other !== effect);
      const audience = effect.unseen ? 'gm' : ifKnown(play.campaign, row);
      play.log({
        text: `${row.name} is no longer ${effectPhrase(name)}.`,
        rule: 'effects',
        audience,
        ...(table === 'dogs' && { dogId: id }),
      });
      return { label: `End ${name}`, audience };
    },
  }),
};
