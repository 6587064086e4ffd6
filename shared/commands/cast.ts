import * as z from 'zod';
import { addBand, joinScene, makeRoom, type NewBand } from '../encounter/add-band';
import { rolesLed } from '../encounter/muster-teams';
import { changeFight, fighterOf } from '../encounter/play-fight';
import { nameFromFoes, refuseIfOver } from '../encounter/scenes';
import { ifAllied } from '../encounter/sight';
import { limits } from '../limits';
import { hitPoints, id, ids, name, role, type Id } from '../model/fields';
import { statBlockOf } from '../model/ordinary';
import { bandSchema, type Member, type Scene } from '../model/scene';
import { sideIds, sideNames } from '../model/scene-vocabulary';
import { statBlockSchema } from '../model/stat-block';
import { roleNames } from '../model/vocabulary';
import { assignGiven, command } from '../play/play';
import { copyOf } from '../play/state';
import { refuse } from '../refusal';
import { count } from '../words';

const side = z.enum(sideIds);
const arrival = {
  sceneId: id,
  side,
  hidden: z.boolean().default(false),
  distant: z.boolean().default(false),
};

/** Whatever is left out of a stat block is as an ordinary person has it. */
const newBand = statBlockSchema.partial().extend({
  name,
  count: z.int().positive('must be at least 1'),
  hp: z.array(hitPoints).default([]),
  eachHp: hitPoints.optional(),
  commanderId: id.nullable().default(null),
});

const memberOf = (scene: Scene, id: Id): Member =>
  scene.members.find((member) => member.id === id) ?? refuse('That creature is no longer in the scene.');

const added = (members: Member[]) => ({
  label: `Add ${count(members.length, 'creature')} to the scene`,
  audience: 'gm' as const,
  ids: members.map(({ id }) => id),
});

/** Who is in a scene, and on whose side. */
export const castCommands = {
  /** Dogs and people of the campaign. Those already there stay as they are. */
  'scene.enlist': command({
    input: z.object({ ...arrival, ids }),
    run(play, { sceneId, ids, side, ...how }) {
      const { dogs, people } = play.campaign;
      const scene = play.edit('scenes', sceneId);
      refuseIfOver(scene);
      const present = new Set(scene.members.map(({ id }) => id));
      const joining = [...new Set(ids)].filter((id) => !present.has(id)).map((id) => ({ id, side }));
      if (joining.some(({ id }) => !dogs.has(id) && !people.has(id)))
        refuse('One of those is no longer in the campaign.');
      makeRoom(scene, joining.length);
      joinScene(play, scene, joining, how);
      return added(joining);
    },
  }),

  'scene.addBands': command({
    input: z.object({
      ...arrival,
      bands: z.array(newBand).min(1, 'give at least one').max(limits.creatures),
    }),
    run(play, { sceneId, side, hidden, distant, bands }) {
      const scene = play.edit('scenes', sceneId);
      refuseIfOver(scene);
      const members = bands.flatMap((given) => {
        const spec: NewBand = { ...statBlockOf(given.name), count: given.count, hp: given.hp };
        assignGiven(spec, given);
        return addBand(play, scene, { side, hidden, distant }, spec);
      });
      return added(members);
    },
  }),

  'scene.editBand': command({
    input: bandSchema.partial().extend({ id, sceneId: id }),
    run(play, { sceneId, ...fields }) {
      const scene = play.edit('scenes', sceneId);
      const band =
        scene.bands.find(({ id }) => id === fields.id) ??
        refuse('Those creatures are no longer in the scene.');
      assignGiven(band, fields);
      nameFromFoes(play.campaign, scene);
      return { label: `Edit ${band.name}`, audience: 'gm' };
    },
  }),

  /** Makes some of a band of dogs a team of their own. */
  'scene.splitBand': command({
    input: z.object({ sceneId: id, ids }),
    run(play, { sceneId, ids }) {
      const scene = play.edit('scenes', sceneId);
      const bandId = memberOf(scene, ids[0] ?? 0).of?.band;
      const band =
        scene.bands.find(({ id }) => id === bandId) ?? refuse('Those dogs are not a band of this scene.');
      const all = scene.members.filter(({ of }) => of?.band === band.id);
      const leaving = all.filter(({ id }) => ids.includes(id));
      if (leaving.length === all.length) refuse('To split a team, choose some of its dogs but not all.');
      const id = play.newId();
      scene.bands.push({ ...copyOf(band), id });
      for (const { of } of leaving) if (of) of.band = id;
      return { label: `Split ${band.name}`, audience: 'gm' };
    },
  }),

  'scene.changeSide': command({
    input: z.object({ sceneId: id, ids, side }),
    run(play, { sceneId, ids, side }) {
      const scene = play.edit('scenes', sceneId);
      const moving = new Set(ids);
      for (const member of scene.members) {
        if (moving.has(member.id)) member.side = side;
        if (moving.has(member.id) || moving.has(member.target ?? 0)) delete member.target;
      }
      nameFromFoes(play.campaign, scene);
      return { label: `Move ${count(moving.size, 'creature')} to ${sideNames[side]}`, audience: 'gm' };
    },
  }),

  'scene.dismiss': command({
    input: z.object({ sceneId: id, ids }),
    run(play, { sceneId, ids }) {
      const scene = play.edit('scenes', sceneId);
      const leaving = new Set(ids);
      scene.members = scene.members.filter(({ id }) => !leaving.has(id));
      scene.opening = scene.opening.filter(({ id }) => !leaving.has(id));
      const manned = new Set(scene.members.map(({ of }) => of?.band));
      scene.bands = scene.bands.filter(({ id }) => manned.has(id));
      nameFromFoes(play.campaign, scene);
      return { label: `Take ${count(leaving.size, 'creature')} out of the scene`, audience: 'gm' };
    },
  }),

  'scene.chooseOwner': command({
    input: z.object({ sceneId: id, dogIds: ids, ownerId: id }),
    run(play, { sceneId, dogIds, ownerId }) {
      const scene = play.edit('scenes', sceneId);
      for (const dogId of dogIds) memberOf(scene, dogId).owner = ownerId;
      return { label: 'Choose which owner commands', audience: 'gm' };
    },
  }),

  'scene.switchRole': command({
    input: z.object({ sceneId: id, id, role }),
    run(play, { sceneId, id, role }) {
      const done = changeFight(play, sceneId, (fight, referee) => {
        const handler = fighterOf(fight, id);
        const dogs = `${roleNames[role]}s`;
        if (!rolesLed(handler).includes(role)) refuse(`${handler.name} has no ${dogs} here to handle.`);
        if (fight.turns || handler.followers.some(({ ordered }) => ordered)) {
          play.breakRule('teams', `${handler.name} can switch roles only between rounds.`);
        }
        const audience = ifAllied(handler);
        referee.log({ text: `${handler.name} turns to the ${dogs}.`, rule: 'teams', audience });
        return { label: `${handler.name} commands the ${dogs}`, audience };
      });
      memberOf(play.edit('scenes', sceneId), id).commands = role;
      return done;
    },
  }),
};
