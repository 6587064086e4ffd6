import { faces, parseDice } from '../dice/notation';
import { rollDice } from '../dice/roller';
import { limits } from '../limits';
import type { Band, Member, Scene } from '../model/scene';
import { sideNames, type Side } from '../model/scene-vocabulary';
import type { Play } from '../play/play';
import { refuse } from '../refusal';
import { figure, listed } from '../words';
import { refereeFor } from './play-fight';

/** Creatures that are to join a scene. */
export type NewBand = Omit<Band, 'id' | 'charisma' | 'keeperIs'> & {
  count: number;
  /** For as many of them as it is known. The rest have `eachHp`, or roll their hit dice. */
  hp: number[];
  eachHp?: number;
  hitDice: string | null;
};

export function makeRoom({ members }: Scene, more: number): void {
  const total = members.length + more;
  if (total > limits.creatures) {
    refuse(
      `An encounter holds at most ${figure(limits.creatures)} creatures, and this would make ${figure(total)}.`,
    );
  }
}

/** Newcomers are numbered on from any namesakes. */
function lastNumber({ bands, members }: Scene, name: string): number | undefined {
  const namesakes = new Set(bands.filter((band) => band.name === name).map(({ id }) => id));
  const numbers = members.flatMap(({ of }) => (of && namesakes.has(of.band) ? Math.max(1, of.number) : []));
  return numbers.length ? Math.max(...numbers) : undefined;
}

export function addBand(play: Play, scene: Scene, side: Side, spec: NewBand): Member[] {
  const { name, ac, thac0, damage, morale, role, keeperId, hitDice } = spec;
  makeRoom(scene, spec.count);
  const last = lastNumber(scene, name);
  const band = play.newId();
  scene.bands.push({
    id: band,
    name,
    ac,
    thac0,
    damage,
    morale,
    charisma: 10,
    role,
    keeperId,
    keeperIs: 'handler',
  });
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
  scene.members.push(...members);
  const hp = listed(
    members.map(({ of }) => `${of.hp}`),
    12,
  );
  refereeFor(play, scene).log({
    text: `${name} (${figure(spec.count)}), with ${sideNames[side]}: hp ${hp}.`,
    secret: true,
  });
  return members;
}
