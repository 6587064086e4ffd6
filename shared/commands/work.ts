import * as z from 'zod';
import { playersIf } from '../audience';
import { beginScene, nameFromFoes, refuseIfOver, UNNAMED_SCENE } from '../encounter/scenes';
import { id } from '../model/fields';
import type { Scene } from '../model/scene';
import { armyIds } from '../model/scene-vocabulary';
import { setups, tacticsSchema, type Work } from '../model/work';
import { sceneKindNames, sceneKinds, type SceneKind } from '../model/work-vocabulary';
import { assignGiven, command, type Play } from '../play/play';
import { refuse } from '../refusal';
import { fieldOf } from '../work/field';
import { sledPlan } from '../work/sled';
import { newWork, workName } from '../work/setup';
import { openFight, playStep, workOf } from '../work/steps';

/** A whole journey is played a year at a time. */
const MOST_STEPS = 366;

const inScene = z.object({ sceneId: id });
const anySetup = z.object({
  ...setups.trail.shape,
  ...setups.chase.shape,
  ...setups.hunt.shape,
  ...setups.sled.shape,
});

export function setKind(play: Play, scene: Scene, kind: SceneKind): void {
  if (kind === 'fight') delete scene.work;
  else scene.work = newWork(play.campaign, scene, kind);
  if (scene.autoName) scene.name = scene.work ? workName(scene.work) : UNNAMED_SCENE;
  nameFromFoes(play.campaign, scene);
}

/** What has been played must still be true of it. */
function checkSetup(work: Work, fields: Partial<z.infer<typeof anySetup>>): void {
  if (Object.keys(fields).some((field) => !(field in setups[work.kind].shape)))
    refuse(`A ${sceneKindNames[work.kind]} has no such setting.`);
  if (work.outcome) refuse('It has been played out. Undo its last step, or reset the scene.');
  if (work.kind === 'trail' && fields.legs && fields.legs.length <= work.at)
    refuse('The dogs are on the last leg, so it must stay.');
  if (work.kind === 'chase' && (fields.startGap || fields.fleeing) && work.run.gaps.length > 1)
    refuse('The chase has begun.');
  if (work.kind === 'hunt' && fields.game && work.step !== 'find')
    refuse(`The dogs are on the ${work.game.name}. Choose other game afterwards.`);
  if (work.kind === 'sled' && fields.miles && fields.miles <= work.covered)
    refuse(`The sled has come ${work.covered} miles already.`);
}

const stepLabels = {
  trail: 'Follow the trail',
  chase: 'Run the chase',
  hunt: 'Go on with the hunt',
  sled: 'Drive the sled',
};

function playOn(play: Play, sceneId: number, steps: (scene: Scene, work: Work) => void) {
  const scene = play.edit('scenes', sceneId);
  const work = workOf(scene);
  beginScene(play, scene);
  steps(scene, work);
  return { label: stepLabels[work.kind], audience: 'players' as const };
}

/** Trails, chases, hunts and sled journeys. */
export const workCommands = {
  'scene.setKind': command({
    input: z.object({ id, kind: z.enum(sceneKinds) }),
    run(play, { id, kind }) {
      const scene = play.edit('scenes', id);
      if (scene.stage !== 'prepared') refuse('The scene has begun. Reset it first.');
      const dropped = scene.work ? `, without the ${sceneKindNames[scene.work.kind]}’s settings` : '';
      setKind(play, scene, kind);
      return { label: `Make the scene a ${sceneKindNames[kind]}${dropped}`, audience: 'gm' };
    },
  }),

  'work.edit': command({
    input: anySetup.partial().extend({ sceneId: id }),
    run(play, { sceneId, ...fields }) {
      const scene = play.edit('scenes', sceneId);
      const work = workOf(scene);
      checkSetup(work, fields);
      const { escapeGap } = play.campaign.ruleset.chase;
      if ((fields.startGap ?? 0) >= escapeGap) refuse(`At ${escapeGap} yards it is an escape already.`);
      assignGiven<object>(work, fields);
      if (work.kind === 'chase' && fields.startGap) work.run.gaps = [fields.startGap];
      // Nobody is left behind by a party that flees, unless the GM says so.
      if (fields.fleeing === 'party') work.outIds = [];
      if (scene.autoName) scene.name = workName(work);
      return { label: `Change the ${sceneKindNames[work.kind]}`, audience: 'gm' };
    },
  }),

  'work.setTactics': command({
    input: tacticsSchema.partial().extend({ sceneId: id, side: z.enum(armyIds) }),
    run(play, { sceneId, side, ...tactics }) {
      const scene = play.edit('scenes', sceneId);
      const work = workOf(scene);
      refuseIfOver(scene);
      if (!('run' in work)) refuse('There is no chase in this scene.');
      assignGiven(work.run[side], tactics);
      return {
        label: 'Change the next round of the chase',
        audience: playersIf(side === 'party' && scene.stage === 'playing'),
      };
    },
  }),

  /** `other` is a shot that misses, or a day of rest. */
  'work.next': command({
    input: inScene.extend({ other: z.boolean().default(false) }),
    tableDice: true,
    run: (play, { sceneId, other }) => playOn(play, sceneId, (scene) => playStep(play, scene, other)),
  }),

  /** It stops early where the GM has a word to say: at a shot, or when spent dogs slow a sled. */
  'work.finish': command({
    input: inScene,
    tableDice: true,
    run: (play, { sceneId }) =>
      playOn(play, sceneId, (scene, work) => {
        const pace = () => (work.kind === 'sled' ? sledPlan(fieldOf(play.campaign, scene, work)).miles : 0);
        const firstPace = pace();
        const waits = () =>
          work.outcome || (work.kind === 'hunt' && work.step === 'shot') || pace() < firstPace;
        if (work.kind === 'hunt' && work.step === 'shot') refuse('Say first whether the bird falls.');
        let steps = 0;
        do playStep(play, scene);
        while (!waits() && ++steps < MOST_STEPS);
      }),
  }),

  'work.fight': command({
    input: inScene,
    tableDice: true,
    run: (play, { sceneId }) => ({
      ...playOn(play, sceneId, (scene) => openFight(play, scene)),
      label: 'Open the fight',
    }),
  }),
};
