import { faces, parseDice } from '../dice/notation';
import { rollDice } from '../dice/roller';
import { limits } from '../limits';
import type { Id } from '../model/fields';
import { checked } from '../model/problems';
import type { Member, Scene } from '../model/scene';
import { sideNames, type Side } from '../model/scene-vocabulary';
import { statBlockSchema, type StatBlock } from '../model/stat-block';
import type { Play } from '../play/play';
import { copyOf } from '../play/state';
import { refuse } from '../refusal';
import { figure, listed } from '../words';
import { singleName } from './band-names';
import { refereeFor } from './play-fight';
import { nameFromFoes } from './scenes';

/** Creatures that are to join a scene. */
export interface NewBand extends StatBlock {
  count: number;
  /** For as many of them as it is known. The rest have `eachHp`, or roll their hit dice. */
  hp: number[];
  eachHp?: number;
  commanderId?: Id | null;
}

export function makeRoom({ members }: Scene, more: number): void {
  const total = members.length + more;
  if (total > limits.creatures) {
    refuse(
      `An encounter holds at most ${figure(limits.creatures)} creatures, and this would make ${figure(total)}.`,
    );
  }
}

/** How creatures come into a scene. */
export interface Arrival {
  side: Side;
  hidden?: boolean;
  /** Out of reach, as archers are. */
  distant?: boolean;
}

/** Those who join a fight unseen or out of reach are so again when it is reset. */
export function joinScene(
  play: Play,
  scene: Scene,
  members: Member[],
  how: Omit<Arrival, 'side'> = {},
): void {
  const marks = (['distant', 'hidden'] as const).filter((mark) => how[mark]);
  if (marks.length) for (const member of members) member.marks = [...marks];
  scene.members.push(...members);
  if (marks.length && scene.stage !== 'prepared') scene.opening.push(...copyOf(members));
  nameFromFoes(play.campaign, scene);
}

/**
 * The number after which newcomers are numbered, or undefined if they have no namesakes. Those who come in sight
 * follow the ones that the players have seen, and any hidden ones move up to make room.
 */
function numberAfter(
  { bands, members }: Scene,
  { name, count }: NewBand,
  hidden = false,
): number | undefined {
  const bandIds = new Set(
    bands.filter((band) => singleName(band.name) === singleName(name)).map(({ id }) => id),
  );
  const namesakes = members.flatMap(({ of, marks }) =>
    of && bandIds.has(of.band) ? { of, ahead: hidden || !marks?.includes('hidden') } : [],
  );
  const last = Math.max(0, ...namesakes.map(({ of, ahead }) => (ahead ? Math.max(1, of.number) : 0)));
  for (const { of } of namesakes)
    if (Math.max(1, of.number) > last) of.number = Math.max(1, of.number) + count;
  return last || undefined;
}

export function addBand(play: Play, scene: Scene, { side, ...how }: Arrival, spec: NewBand): Member[] {
  const { name, hitDice, commanderId = null } = spec;
  makeRoom(scene, spec.count);
  const last = numberAfter(scene, spec, how.hidden);
  const band = play.newId();
  const block = checked(statBlockSchema, spec);
  scene.bands.push({ ...block, id: band, charisma: 10, commanderId, commanderIs: 'handler' });
  const dice = hitDice === null ? undefined : parseDice(hitDice);
  const die = faces(1, dice?.sides ?? 1);
  // Hit dice are left out of the journal: a horde has thousands.
  const rolledHp = () =>
    Math.max(
      1,
      rollDice({ roll: () => play.pick(die) }, dice ?? refuse(`${name} need hit dice or hp.`), name),
    );
  const members = faces(1, spec.count).map((place) => {
    const number = spec.count === 1 && last === undefined ? 0 : (last ?? 0) + place;
    return {
      id: play.newId(),
      side,
      of: { band, number, hp: spec.hp[place - 1] ?? spec.eachHp ?? rolledHp(), wounds: 0 },
    };
  });
  joinScene(play, scene, members, how);
  const hp = listed(
    members.map(({ of }) => `${of.hp}`),
    12,
  );
  refereeFor(play, scene).log({
    text: `${name} (${figure(spec.count)}), with ${sideNames[side]}: hp ${hp}.`,
    audience: 'gm',
  });
  return members;
}
