import * as z from 'zod';
import type { Fight, Fighter, Referee } from '../encounter/fight';
import { changeFight, fighterOf } from '../encounter/play-fight';
import { ifSeen } from '../encounter/sight';
import { id, ids, type Id } from '../model/fields';
import type { Done, Play } from '../play/play';

export const chosen = z.object({ sceneId: id, ids });

/** Runs `work` on some creatures of a scene. It gives the label. */
export const changeCreatures = (
  play: Play,
  { sceneId, ids }: { sceneId: Id; ids: Id[] },
  work: (fighters: Fighter[], fight: Fight, referee: Required<Referee>) => string | Done,
) =>
  changeFight(play, sceneId, (fight, referee) => {
    const fighters = [...new Set(ids)].map((id) => fighterOf(fight, id));
    const done = work(fighters, fight, referee);
    return typeof done === 'string' ? { label: done, audience: ifSeen(fighters) } : done;
  });
