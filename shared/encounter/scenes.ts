import { refuse } from '../refusal';
import { wholeParty, withHandlers } from '../kennel/party';
import { isAlive } from '../kennel/people';
import { limits } from '../limits';
import type { Campaign } from '../model/campaign';
import type { Id } from '../model/fields';
import { mapReferences } from '../model/references';
import type { Member, Scene } from '../model/scene';
import type { Play } from '../play/play';
import { copyOf } from '../play/state';
import { sceneKindNames } from '../model/work-vocabulary';
import { listed } from '../words';
import { workIn } from './scene-kind';

const unplayed = () =>
  ({
    stage: 'prepared',

    round: 0,
    surprised: null,
    initiative: null,
    turns: 0,
    opening: [],
    result: null,
  }) satisfies Partial<Scene>;

type Given = Partial<Scene> & { name: string };

export const blankScene = (id: Id, fields: Given): Scene => ({
  autoName: false,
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
});

export const createScene = (play: Play, fields: Given): Scene =>
  play.add('scenes', (id) => blankScene(id, fields));

/** Makes a scene the one that is being played, and so public. */
export function beginScene(play: Play, scene: Scene): void {
  refuseIfOver(scene);
  if (scene.stage === 'prepared')
    scene.opening = copyOf(scene.members.filter(({ marks, target, effects }) => marks ?? target ?? effects));
  scene.stage = 'playing';
  play.editPart('info').sceneId = scene.id;
}

/** Puts a scene's cast back as it was when it began. Whoever joined later stays, unhurt. */
export function resetScene(scene: Scene): void {
  if (scene.stage === 'prepared') return;
  const opening = new Map(scene.opening.map((member) => [member.id, member]));
  scene.members = scene.members.map(({ id, side, of, owner, commands, range }): Member => {
    const { marks, target, effects } = opening.get(id) ?? {};
    return copyOf({
      id,
      side,
      of: of && { ...of, wounds: 0 },
      marks,
      target,
      effects,
      owner,
      commands,
      range,
    });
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

/** The scene that was played last, while it goes on. */
export function runningScene({ info, scenes }: Campaign): Scene | undefined {
  const scene = scenes.get(info.sceneId ?? 0);
  return scene?.stage === 'playing' ? scene : undefined;
}

/** A scene that has ended stays so, since its XP and its dogs' records have been written. */
export function refuseIfOver(scene: Scene): void {
  if (scene.stage === 'over')
    refuse(
      `The ${sceneKindNames[workIn(scene)?.kind ?? 'fight']} is over. Undo its end, reset the scene or start a new one.`,
    );
}

export const UNNAMED_SCENE = 'New scene';

/** The name is public once the fight begins, so it tells only of the foes in sight. */
export function nameFromFoes({ dogs, people }: Campaign, scene: Scene): void {
  if (!scene.autoName || scene.work || scene.stage === 'over') return;
  const kinds = new Set<string>();
  const bands = new Map(scene.bands.map(({ id, name }) => [id, name]));
  for (const { id, side, of, marks } of scene.members) {
    const name = of ? bands.get(of.band) : (people.get(id) ?? dogs.get(id))?.name;
    if (name && side === 'foes' && !marks?.includes('hidden')) kinds.add(name);
  }
  scene.name = listed([...kinds], 4).slice(0, 200) || UNNAMED_SCENE;
}

/** Who a new scene starts with: the party of the last one, or else the whole party. Handlers come with their dogs. */
export function lastParty(campaign: Campaign): Id[] {
  const { dogs, people, scenes, info } = campaign;
  const last = [...scenes.values(), scenes.get(info.sceneId ?? 0)].findLast((scene) =>
    scene?.members.some(({ side, of }) => side === 'party' && !of),
  );
  const ids = last
    ? last.members.flatMap(({ id, side }) => (side === 'party' ? id : []))
    : wholeParty(campaign);
  const party = withHandlers(campaign, ids).filter(
    (id) => dogs.get(id)?.status === 'active' || isAlive({ people }, id),
  );
  // A kennel too large for one fight would leave no room for the foes.
  return party.length > limits.creatures / 2 ? [] : party;
}
