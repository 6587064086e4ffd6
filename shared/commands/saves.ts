import * as z from 'zod';
import { parseDice } from '../dice/notation';
import { hasDeathsDoor } from '../encounter/deaths-door';
import { isStanding, namesOf, theyDo, type Fighter } from '../encounter/fight';
import { fallText, kill, weightOf, wound } from '../encounter/harm';
import { changeFight, fighterOf } from '../encounter/play-fight';
import { ifSeen, seen, tell } from '../encounter/sight';
import { swayOf } from '../encounter/sway';
import { isMoot, resist, suffer, threaten } from '../encounter/threats';
import { effectPhrase } from '../kennel/lasting-effects';
import { faceToSave, rollSave, saveWords } from '../kennel/saves';
import { statsOf } from '../kennel/stats';
import { between, id } from '../model/fields';
import { saveIds } from '../model/figure-vocabulary';
import { ifKnown } from '../model/known';
import { specialOf } from '../model/ordinary';
import type { Threat } from '../model/scene';
import { level, specialSchema } from '../model/stat-block';
import { assignGiven, byAppIfMany, command, rollHandful } from '../play/play';
import { rowOf } from '../play/state';
import { refuse } from '../refusal';
import { derivedFigures } from '../ruleset/figures';
import { changeCreatures, chosen } from './chosen-creatures';

const waiting = z.object({ sceneId: id, id, index: z.int().nonnegative().default(0) });

/** Takes a save or a verdict out of the queue. */
function takeThreat(victim: Fighter, index: number, failed: boolean): Threat {
  const threat = victim.threats[index];
  if (!threat || !!threat.failed !== failed) return refuse(`That is no longer due for ${victim.name}.`);
  victim.threats = victim.threats.filter((_, place) => place !== index);
  return threat;
}

export const saveCommands = {
  /** Several creatures save against one thing, whose damage is rolled once for them all. */
  'save.call': command({
    input: chosen
      .extend(specialSchema.omit({ oneIn: true }).partial().shape)
      .extend({ save: z.enum(saveIds), level: level.min(1).default(1) }),
    tableDice: true,
    run: (play, { sceneId, ids, ...given }) =>
      changeCreatures(play, { sceneId, ids }, (all, fight, referee) => {
        const fighters = all.filter((one) => isStanding(one) || (!one.fled && hasDeathsDoor(fight, one)));
        if (!fighters.length) refuse('None of those is standing.');
        const threat: Threat = { ...specialOf(given.save), level: given.level };
        assignGiven(threat, given);
        const dice = threat.damage && parseDice(threat.damage);
        if (dice && dice.count) {
          const total = rollHandful(referee, dice, `Damage from ${threat.name}`);
          threat.damage = String(Math.min(10_000, Math.max(0, total)));
          referee.log({
            text: `The damage from ${threat.name} is ${threat.damage}.`,
            rule: 'saving-throws',
            audience: ifSeen(fighters),
          });
        }
        const moot = fighters.filter((fighter) => isMoot(fight, fighter, threat));
        const already = (some: Fighter[]) =>
          `${theyDo(some, 'is', 'are')} ${effectPhrase(threat.effect)} already`;
        tell(referee, moot, already, { rule: 'saving-throws', audience: 'gm' });
        byAppIfMany(referee, fighters.filter(({ kind }) => kind !== 'character').length, () => {
          for (const fighter of fighters) threaten(referee, fight, fighter, threat);
        });
        return `Save against ${threat.name} for ${namesOf(fighters)}`;
      }),
  }),

  /** The GM's word on a save that a player was asked for. */
  'save.answer': command({
    input: waiting.extend({ outcome: z.enum(['passed', 'failed', 'roll', 'waived']) }),
    tableDice: true,
    run: (play, { sceneId, id, index, outcome }) =>
      changeFight(play, sceneId, (fight, referee) => {
        const victim = fighterOf(fight, id);
        const threat = takeThreat(victim, index, false);
        if (outcome === 'roll') resist(referee, fight, victim, threat);
        else if (outcome !== 'waived') suffer(referee, fight, victim, threat, outcome === 'passed');
        return { label: `${victim.name}’s save against ${threat.name}`, audience: ifSeen(victim) };
      }),
  }),

  /** What comes of a failed save against poison: death, or else some damage, which may be none. */
  'save.verdict': command({
    input: waiting.extend({ damage: z.union([z.literal('death'), between(0, 10_000)]) }),
    run: (play, { sceneId, id, index, damage }) =>
      changeFight(play, sceneId, (fight, referee) => {
        const victim = fighterOf(fight, id);
        const { name } = takeThreat(victim, index, true);
        const amount = damage === 'death' ? victim.hp : damage;
        const deed =
          damage === 'death'
            ? `dies of ${name}`
            : damage
              ? `takes ${damage} damage from ${name}`
              : `shakes off ${name}`;
        const text = `${victim.name} ${deed}.${damage === 'death' ? '' : fallText(victim, amount)}`;
        referee.log({ text, rule: 'special-attacks', ...seen(victim), weight: weightOf(victim, amount) });
        if (damage === 'death') kill(referee, fight, victim);
        else if (damage) wound(referee, fight, victim, damage);
        return { label: `${victim.name} ${deed}`, audience: ifSeen(victim) };
      }),
  }),

  /** From a dog's or a person's sheet, with nothing to follow. */
  'sheet.save': command({
    input: z.object({
      table: z.enum(['dogs', 'people']),
      id,
      save: z.enum(saveIds),
      modifier: between(-20, 20).default(0),
    }),
    tableDice: true,
    run(play, { table, id, save, modifier }) {
      const { campaign } = play;
      const row = rowOf(campaign, table, id);
      if ('status' in row ? row.status === 'dead' : row.dead) refuse(`${row.name} is dead.`);
      const saves =
        'role' in row ? statsOf(row, campaign.ruleset).saves : derivedFigures(row, campaign.ruleset).saves;
      const audience = ifKnown(campaign, row);
      const least = faceToSave(saves, save, modifier + swayOf(row.effects).saves);
      const passed = rollSave(
        play,
        least,
        `${row.name}: save against ${save}`,
        row.effects.some(({ unseen }) => unseen) ? 'gm' : audience,
      );
      play.log({
        text: `${row.name} ${saveWords(passed, save)}.`,
        rule: 'saving-throws',
        audience,
        ...(table === 'dogs' && { dogId: id }),
      });
      return { label: `${row.name} ${saveWords(passed, save)}`, audience, passed };
    },
  }),
};
