import { type Campaign } from '../model/campaign';
import { mapReferences } from '../model/references';
import type { Member, Scene } from '../model/scene';
import type { Play } from '../play/play';
import { copyOf } from '../play/state';

const unplayed = () =>
  ({
    stage: 'prepared',

    round: 0,
    surprised: null,
    initiative: null,
    turns: 0,
    opening: [],
  }) satisfies Partial<Scene>;

export const createScene = (play: Play, fields: Partial<Scene> & { name: string }): Scene =>
  play.add('scenes', (id) => ({
    tags: [],
    notes: '',
    placeId: null,
    sneaking: null,
    stealth: 0,
    autoParty: false,
    take: 0,
    bands: [],
    members: [],
    ...unplayed(),
    ...fields,
    id,
  }));

/** Puts a scene back as it was when the fight began. Whoever joined later stays, unhurt. */
export function resetScene(scene: Scene): void {
  if (scene.stage === 'prepared') return;
  const opening = new Map(scene.opening.map((member) => [member.id, member]));
  scene.members = scene.members.map(({ id, side, of, owner, commands }): Member => {
    const { marks, target } = opening.get(id) ?? {};
    return copyOf({ id, side, of: of && { ...of, wounds: 0 }, marks, target, owner, commands });
  });
  Object.assign(scene, unplayed(), { take: scene.take + 1 });
}

/** The copy's own creatures need ids of their own. */
export function renumberScene(play: Play, scene: Scene): void {
  const own = [...scene.bands, ...scene.members.filter(({ of }) => of)];
  const ids = new Map(own.map(({ id }) => [id, play.newId()]));
  Object.assign(
    scene,
    mapReferences('scenes', scene, (id) => ids.get(id) ?? id),
  );
}

/** The scene that was played last, while its fight goes on. */
export function runningScene({ info, scenes }: Campaign): Scene | undefined {
  const scene = scenes.get(info.sceneId ?? 0);
  return scene?.stage === 'fighting' ? scene : undefined;
}
