import type { Scene } from '../model/scene';
import type { Work } from '../model/work';
import { sceneKindNames } from '../model/work-vocabulary';
import { refuse } from '../refusal';

/** A scene's trail, chase, hunt or journey, until that has opened its fight. */
export const workIn = ({ work }: Scene): Work | undefined => (work?.fight ? undefined : work);

export function refuseUnlessFight(scene: Scene): void {
  const work = workIn(scene);
  if (work) refuse(`This scene is a ${sceneKindNames[work.kind]}, and no fight has begun in it.`);
}
