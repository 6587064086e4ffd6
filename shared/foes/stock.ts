import { formatDice, parseDice } from '../dice/notation';
import type { Size } from '../model/figure-vocabulary';
import { attackOf, specialOf, statBlockOf, usualSpecials } from '../model/ordinary';
import type { Special, StatBlock } from '../model/stat-block';
import { readHitDice } from './read-hit-dice';

type Row = [
  ac: number,
  move: number,
  hitDice: string,
  thac0: number,
  damage: string,
  morale: number | null,
  size: Size,
  xp: number,
];

/** A special comes with each of its attacks. One with no morale never checks. */
function foe(
  name: string,
  [ac, move, hitDice, thac0, damage, score, size, xp]: Row,
  { special, ...more }: Partial<StatBlock> & { special?: Special } = {},
): StatBlock {
  return statBlockOf(name, {
    ac,
    move,
    thac0,
    size,
    xp,
    hitDice: formatDice(readHitDice(hitDice)),
    attacks: damage.split('/').map((roll) =>
      attackOf(roll === 'none' ? null : formatDice(parseDice(roll)), {
        special: special ? { ...special } : null,
      }),
    ),
    morale: score === null ? null : { score, dice: '2d10' },
    fearless: score === null,
    ...more,
  });
}

const { disease, paralysis, poison } = usualSpecials;
const bloodDrain = specialOf('blood drain', { save: null, effect: 'Drained of blood' });
const mindless = ['Magic sleep', 'Held', 'Charmed'];
const HUG = 'A good blow from a paw may pull the victim into a crushing hug.';

// prettier-ignore
export const stockFoes: StatBlock[] = [
  foe('Wolf', [7, 18, '3', 18, '2-5', 10, 'S', 65]),
  foe('Dire wolf', [6, 18, '4+4', 15, '2-8', 10, 'L', 175]),
  foe('Worg', [6, 18, '3+3', 17, '2-8', 11, 'M', 120]),
  foe('Wild dog', [7, 15, '1+1', 19, '1-4', 6, 'S', 35]),
  foe('Death dog', [7, 12, '2+1', 19, '1-10/1-10', 11, 'M', 120], { special: disease }),
  foe('Blink dog', [5, 12, '4', 17, '1-6', 11, 'M', 270], { notes: 'It teleports a short way as it fights.' }),
  foe('Hell hound', [4, 12, '4', 17, '1-10', 13, 'M', 420], { notes: 'It can breathe fire for 4 points of damage.' }),
  foe('Hyena', [7, 12, '3', 17, '2-8', 6, 'M', 65]),
  foe('Jackal', [7, 12, '1/2', 20, '1-2', 3, 'S', 7]),
  foe('Badger', [4, 6, '1+2', 19, '1-2/1-2/1-3', 9, 'S', 35]),
  foe('Wild boar', [7, 15, '3+3', 17, '3-12', 10, 'S', 175]),
  foe('Stag', [7, 24, '3', 17, '2-8', 6, 'L', 65]),
  foe('Black bear', [7, 12, '3+3', 17, '1-3/1-3/1-6', 9, 'M', 175], { onHit: HUG }),
  foe('Brown bear', [6, 12, '5+5', 15, '1-6/1-6/1-8', 9, 'L', 420], { onHit: HUG }),
  foe('Hawk', [6, 33, '1', 19, '1-2/1-2/1', 9, 'S', 65], { notes: 'It flies, and its move is for flight.' }),
  foe('Giant rat', [7, 12, '1/2', 20, '1-3', 6, 'T', 15], { special: { ...disease, oneIn: 20 } }),
  foe('Large spider', [8, 6, '1+1', 19, '1', 7, 'S', 175], { special: poison }),
  foe('Huge spider', [6, 18, '2+2', 19, '1-6', 8, 'M', 270], { special: poison }),
  foe('Giant spider', [4, 3, '4+4', 15, '1-8', 13, 'L', 650], { special: poison }),
  foe('Stirge', [8, 18, '1+1', 17, '1-3', 8, 'S', 175], { special: bloodDrain }),
  foe('Kobold', [7, 6, '1/2', 20, '1-4', 9, 'S', 7]),
  foe('Ogre', [5, 9, '4+1', 17, '1-10', 11, 'L', 270]),
  foe('Troll', [4, 12, '6+6', 13, '5-8/5-8/5-12', 14, 'L', 1400], { regains: 3 }),
  foe('Skeleton', [7, 12, '1', 19, '1-6', null, 'M', 65], { immune: mindless }),
  foe('Fox', [7, 15, '1', 19, '1-3', 5, 'S', 15]),
  foe('Mountain lion', [6, 12, '3+2', 17, '1-3/1-3/1-6', 9, 'M', 175]),
  foe('Goblin', [6, 6, '1-1', 20, '1-6', 10, 'S', 15]),
  foe('Orc', [6, 9, '1', 19, '1-8', 11, 'M', 15]),
  foe('Hobgoblin', [5, 9, '1+1', 19, '1-8', 11, 'M', 35]),
  foe('Gnoll', [5, 9, '2', 19, '2-8', 11, 'L', 35]),
  foe('Bugbear', [5, 9, '3+1', 17, '2-8', 12, 'L', 120]),
  foe('Lizard man', [5, 6, '2+1', 19, '1-2/1-2/1-6', 14, 'M', 65]),
  foe('Bandit', [7, 12, '1-6 hp', 20, '1-6', 9, 'M', 15]),
  foe('Zombie', [8, 6, '2', 19, '1-8', null, 'M', 65], { immune: mindless }),
  foe('Ghoul', [6, 9, '2', 19, '1-3/1-3/1-6', 11, 'M', 175], { special: paralysis, immune: ['Magic sleep', 'Charmed'] }),
  foe('Werewolf', [5, 15, '4+3', 15, '2-8', 12, 'M', 420], { notes: 'Only silver or magic weapons can hit it.' }),
  foe('Owlbear', [5, 12, '5+2', 15, '1-6/1-6/2-12', 11, 'L', 420], { onHit: HUG }),
  foe('Rust monster', [2, 18, '5', 15, 'none/none', 9, 'M', 270], { onHit: 'Metal that it touches turns to rust.' }),
];

/** The stock foes that may be given a sling or a bow. */
export const humanoidNames = [
  'Kobold',
  'Goblin',
  'Orc',
  'Hobgoblin',
  'Gnoll',
  'Bugbear',
  'Lizard man',
  'Bandit',
  'Ogre',
];

export const missileWeapons = {
  sling: attackOf('1d4', { name: 'sling', missile: true }),
  bow: attackOf('1d6', { name: 'bow', missile: true }),
};
