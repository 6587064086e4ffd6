// A hunt is the trail's check, then the order dice, then a chase.
import { parseDice } from '../dice/notation';
import { rollDice } from '../dice/roller';
import { theyDo } from '../encounter/fight';
import { isItsGame } from '../encounter/game';
import { orderFaces, type OrderFaces } from '../encounter/order-odds';
import { rollFor, rollOrder } from '../encounter/orders';
import { rollCheck } from '../kennel/checks';
import { nerveTest, rollNerve } from '../kennel/nerve';
import { knows } from '../kennel/skills';
import type { Hunt } from '../model/work';
import { byAppIfMany } from '../play/play';
import { count } from '../words';
import { chaseRound, packOf, type Packs } from './chase';
import { about, best, ledBy, noDogs, type Field, type Playing, type Worker } from './field';
import { leadNose, nosesOf, sniff, type Nose } from './nose';
import { betterCourse, freshRun } from './race';

export const checksLeft = ({ campaign, work }: Field<Hunt>): number =>
  Math.max(0, campaign.ruleset.hunt.checksPerDay - work.checks);

export const huntNoses = (field: Field<Hunt>): Nose[] => {
  const { game, plenty } = field.work;
  return nosesOf(field, [game.name], plenty === 'usual' ? 0 : field.campaign.ruleset.hunt[plenty]);
};

/** The dogs that take one order together, and its faces. In open country there is no crowd. */
export function sendings({ dogs, work, fight }: Field<Hunt>): { dogs: Worker[]; faces: OrderFaces }[] {
  const groups = new Map<string, { dogs: Worker[]; faces: OrderFaces }>();
  for (const dog of dogs) {
    const { row } = dog;
    const commander = ledBy(dog);
    const situation = {
      role: row.role,
      game: isItsGame(row, work.game.name),
      attackSkill: knows(row, 'attack'),
    };
    const faces = commander && orderFaces({ ...situation, commander }, fight.ruleset);
    const key = JSON.stringify([fight.teams.indexOf(dog.dog.team), faces]);
    if (faces && !groups.get(key)?.dogs.push(dog)) groups.set(key, { dogs: [dog], faces });
  }
  return [...groups.values()];
}

export const wentIn = ({ dogs, work }: Field<Hunt>): Worker[] =>
  dogs.filter(({ id }) => work.runnerIds.includes(id));

export function huntPacks(field: Field<Hunt>, runners = wentIn(field)): Packs {
  const { name, move, sprints } = field.work.game;
  return {
    fleeing: 'foes',
    party: packOf(field, 'the dogs', runners),
    foes: packOf(field, `the ${name}`, [], move ?? 0, sprints),
  };
}

const tell = ({ referee }: Playing<Hunt>, text: string, ...dogs: Worker[]) =>
  referee.log({ text, rule: 'hunt', ...about(...dogs) });

/** The dogs go back to seeking, unless the day is done. */
function castOff(playing: Playing<Hunt>): void {
  Object.assign(playing.work, { step: 'find', outcome: checksLeft(playing) ? null : 'ended' });
}

function find(playing: Playing<Hunt>): void {
  const { work } = playing;
  const { dog, check } = leadNose(playing, huntNoses(playing)) ?? noDogs();
  const astray = sniff(playing, dog, check, 'hunt');
  work.checks++;
  work.hours += playing.campaign.ruleset.hunt.hoursPerCheck + (astray ?? 0);
  tell(playing, `${dog.name} finds ${astray === undefined ? 'the scent of' : 'no'} ${work.game.name}.`, dog);
  if (astray === undefined) work.step = 'send';
  else castOff(playing);
}

const orderWords = {
  right: ['goes in', 'go in'],
  wrong: ['runs off after something else', 'run off after something else'],
  refuses: ['will not go in', 'will not go in'],
} as const;

function send(playing: Playing<Hunt>): void {
  const {
    work,
    referee,
    fight,
    campaign: { ruleset },
  } = playing;
  const groups = sendings(playing);
  work.runnerIds = [];
  byAppIfMany(referee, groups.length, () => {
    for (const { dogs, faces } of groups)
      rollFor(referee, fight, dogs, (some, who) => {
        const outcome = rollOrder(referee, some, faces, who);
        const [one, many] = orderWords[outcome];
        if (outcome === 'right') work.runnerIds.push(...some.map(({ id }) => id));
        tell(playing, `${theyDo(some, one, many)}.`, ...(some as Worker[]));
      });
  });
  const { name, move } = work.game;
  if (!work.runnerIds.length) {
    tell(playing, `${groups.length ? '' : 'Nobody here can send the dogs in. '}The ${name} gets away.`);
    return castOff(playing);
  }
  work.step = move === null ? 'shot' : 'chase';
  if (move === null) return tell(playing, `The ${name} is flushed, and there is time for one shot.`);
  const gap =
    rollDice(referee, parseDice(ruleset.hunt.startDice), 'The quarry’s start') * ruleset.hunt.startYards;
  work.run = freshRun(gap);
  work.run.party.push = betterCourse(work.run, huntPacks(playing), ruleset).push;
  tell(playing, `The ${name} breaks cover, ${count(gap, 'yard')} ahead.`);
}

/** The likeliest of the dogs that went in goes for it. */
function fetchGame(playing: Playing<Hunt>): void {
  const { work, referee, campaign } = playing;
  const { name, water, food } = work.game;
  const fitness = ({ row }: Worker) =>
    (water && knows(row, 'water-skills') ? 200 : 0) + (knows(row, 'retrieve') ? 100 : 0) + row.traits.loyalty;
  const dog = best(wentIn(playing), fitness) ?? best(playing.dogs, fitness) ?? noDogs();
  const { row } = dog;
  const { audience } = about(dog);
  const nerve = nerveTest(row, { trait: 'loyalty', masterPresent: false }, campaign.ruleset);
  if (water && !knows(row, 'water-skills') && rollNerve(referee, nerve, dog.name, audience) !== 'holds')
    tell(playing, `${dog.name} will not enter the water, and the ${name} is lost.`, dog);
  else if (
    knows(row, 'retrieve') ||
    rollCheck(referee, { score: row.traits.loyalty }, `${dog.name}: bring it back`, audience)
  ) {
    work.food += food;
    work.bag.push(name);
    tell(
      playing,
      `${dog.name} brings the ${name} back whole${food ? `, for ${count(food, 'day')} of food` : ''}.`,
      dog,
    );
  } else tell(playing, `${dog.name} tears the ${name} to pieces.`, dog);
  castOff(playing);
}

function runDown(playing: Playing<Hunt>): void {
  const { work } = playing;
  // Every dog that went in may have been hurt or taken out since.
  const end = wentIn(playing).length ? chaseRound(playing, huntPacks(playing)) : 'escaped';
  if (end === 'escaped') {
    tell(playing, `The ${work.game.name} gets away.`);
    castOff(playing);
  } else if (end && !work.game.atBay) fetchGame(playing);
  else if (end) {
    Object.assign(work, { step: 'bay', outcome: 'caught' });
    tell(playing, `The ${work.game.name} turns at bay.`);
  }
}

/** `misses` is the GM's word on the shot at a bird. */
export function huntOn(playing: Playing<Hunt>, misses: boolean): void {
  const { step, game } = playing.work;
  if (step === 'find') return find(playing);
  if (step === 'send') return send(playing);
  if (step === 'chase') return runDown(playing);
  tell(playing, misses ? `The shot misses, and the ${game.name} is gone.` : `The ${game.name} falls.`);
  return misses ? castOff(playing) : fetchGame(playing);
}
