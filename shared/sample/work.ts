import { addBand } from '../encounter/add-band';
import { createScene } from '../encounter/scenes';
import { readFoes } from '../foes/read-foes';
import { wholeParty } from '../kennel/party';
import type { Scene } from '../model/scene';
import type { Setup } from '../model/work';
import type { WorkKind } from '../model/work-vocabulary';
import type { Play } from '../play/play';
import { newWork } from '../work/setup';

function workScene<Kind extends WorkKind>(
  play: Play,
  kind: Kind,
  fields: Pick<Scene, 'name' | 'notes' | 'tags'>,
  setup: Partial<Setup[Kind]>,
): Scene {
  const members = wholeParty(play.campaign).map((id) => ({ id, side: 'party' as const }));
  const scene = createScene(play, { ...fields, members });
  scene.work = Object.assign(newWork(play.campaign, scene, kind), setup);
  return scene;
}

export function sampleWork(play: Play): void {
  const trail = workScene(
    play,
    'trail',
    {
      name: 'The trail to the bandits’ camp',
      tags: ['bandits'],
      notes: 'They break camp at dusk. A glove was dropped at the ford.',
    },
    {
      quarry: 'the bandits',
      legs: [
        { ground: 'damp', hours: 1 },
        { ground: 'water', hours: 1 },
        { ground: 'plain', hours: 2 },
        { ground: 'rock', hours: 1 },
      ],
      ageHours: 14,
      rainHours: 2,
      hasScent: true,
      safeAfter: 7,
    },
  );
  const foes =
    'Black Piers: AC 6; HD 2; hp 13; THAC0 19; Dmg 1-8; ML 12\n\n4 bandits: AC 7; HD 1; hp 5, 6, 4, 7; THAC0 20; Dmg 1-6; ML 10';
  for (const band of readFoes(foes)) addBand(play, trail, { side: 'foes' }, band);

  workScene(
    play,
    'sled',
    {
      name: 'Physic over the pass',
      tags: ['snow'],
      notes: 'Harrowford needs it within three days. None of these dogs is broken to harness.',
    },
    { miles: 66, riders: 0, cargo: 150 },
  );
}
