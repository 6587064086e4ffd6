import { readFoes } from '../foes/read-foes';
import { addBand } from '../encounter/add-band';
import { createScene } from '../encounter/scenes';
import type { Id } from '../model/fields';
import type { Side } from '../model/scene-vocabulary';
import type { Play } from '../play/play';
import type { Cast } from './kennel';

export function sampleAmbush(play: Play, cast: Cast): void {
  const { hild, odo, wren, anselme, brutus, gorse, sentry, scrap, biscuit, dirge } = cast;
  const scene = createScene(play, {
    name: 'Night ambush at the ford',
    tags: ['night', 'water'],
    notes: 'The bandits wade across after moonset. They want the strongbox, and run if Maud falls.',
    sneaking: 'foes',
    stealth: 1,
    members: [
      ...[hild, odo, wren, anselme].map(({ id }) => ({
        id,
        side: 'party' as const,
        marks: ['asleep' as const],
      })),
      ...[brutus, gorse, sentry, scrap, biscuit, dirge].map(({ id }) => ({ id, side: 'party' as const })),
    ],
  });
  const add = (side: Side, text: string, commanderId: Id | null = null) =>
    readFoes(text).flatMap((line) => addBand(play, scene, { side }, { ...line, commanderId }));
  const [maud] = add('foes', 'Red Maud: AC 5; HD 3; hp 19; THAC0 18; Dmg 1d8+1; ML 13');
  if (maud) maud.marks = ['leader'];
  add('foes', '6 bandits: AC 7; HD 1; hp 7, 6, 5, 8, 4, 6; THAC0 20; Dmg 1-6; ML 10');
  add('foes', '2 war dogs: AC 6; HD 2+2; hp 11, 12; THAC0 19; Dmg 2-8; ML 10', maud?.id);
  add('bystanders', 'Pack mule: AC 7; HD 3; hp 13; THAC0 17; Dmg 1-6; ML 6');
}
