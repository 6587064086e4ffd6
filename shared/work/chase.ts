import { isHound, type Fighter, type Hound } from '../encounter/fight';
import { ifAllied } from '../encounter/sight';
import { rollCheck, type Check } from '../kennel/checks';
import { ORDINARY_SCORE, otherArmy, type Army } from '../model/scene-vocabulary';
import type { Chase, Hunt } from '../model/work';
import { refuse } from '../refusal';
import { capitalised, count } from '../words';
import { best, isAble, leadOf, ledBy, moveOf, type Field, type Playing } from './field';
import { endOf, gapOf, runRound, type Race, type Racer, type Stride } from './race';

/** A side's figures, and whose they are. */
export interface Pack extends Racer {
  name: string;
  slowest?: Fighter;
  weakest?: Hound;
  lead?: Hound;
}

export type Packs = Race & Record<Army, Pack>;

export function witsOf({ campaign }: Field, hound: Hound): Required<Check> {
  return {
    score: campaign.dogs.get(hound.id)?.traits.intelligence ?? ORDINARY_SCORE,
    modifier: ledBy(hound) === 'handler' ? 0 : campaign.ruleset.chase.noHandler,
  };
}

/** The one that is likeliest to get past a hazard, unless the GM has chosen. */
export const leadOfPack = <Dogs extends Hound>(field: Field, dogs: readonly Dogs[]): Dogs | undefined =>
  leadOf(field, dogs, (dog) => witsOf(field, dog).score - witsOf(field, dog).modifier);

/** `move` is for a side of which nobody is in the scene. */
export function packOf(
  field: Field,
  name: string,
  runners: readonly Fighter[],
  move = 0,
  sprints = false,
): Pack {
  const { noDogs } = field.campaign.ruleset.chase;
  const dogs = runners.filter(isHound);
  const [slowest, weakest] = [best(runners, (one) => -moveOf(one)), best(dogs, ({ dog }) => -dog.strength)];
  const lead = leadOfPack(field, dogs);
  return {
    name,
    slowest,
    weakest,
    lead,
    move: slowest ? moveOf(slowest) : move,
    sprints,
    strength: weakest?.dog.strength ?? noDogs,
    wits: lead ? witsOf(field, lead) : { score: noDogs },
  };
}

/** Those of the party who run, people and hired swords too. */
export const runnersOf = ({ fight, work }: Field): Fighter[] =>
  fight.sides.party.filter((one) => isAble(one) && !work.outIds.includes(one.id));

export function chasePacks(field: Field<Chase>): Packs {
  const { quarry, fleeing, foesMove, sprints } = field.work;
  const runners = runnersOf(field);
  const others = quarry.trim() || (fleeing === 'foes' ? 'the quarry' : 'the pursuers');
  return {
    fleeing,
    party: packOf(field, runners.every(isHound) ? 'the dogs' : 'the party', runners),
    foes: packOf(field, others, field.fight.sides.foes.filter(isAble), foesMove, sprints),
  };
}

const strideWords = ({ yards, how }: Stride) =>
  how === 'stopped'
    ? 'held up'
    : `${count(yards, 'yard')}${{ runs: '', pushes: ', pushing', flags: ', flagging' }[how]}`;

/** Plays a round of the scene's run, and returns how it has ended, if it has. */
export function chaseRound({ work: { run }, referee, campaign }: Playing<Chase | Hunt>, packs: Packs) {
  if (!packs.party.slowest) refuse('Nobody of the party is running. Tick someone.');
  const round = run.gaps.length;
  const named: Hound[] = [];
  const strides = runRound(run, packs, campaign.ruleset, (side, trial, check) => {
    // The foes' dogs have not been met, so they are not named.
    const dog = side === 'party' ? packs.party[trial === 'push' ? 'weakest' : 'lead'] : undefined;
    if (dog) named.push(dog);
    const why = `${dog?.name ?? capitalised(packs[side].name)}: ${trial === 'push' ? 'push' : 'get past the hazard'}`;
    return rollCheck(referee, check, why, dog ? ifAllied(dog) : 'gm');
  });
  const sides = [otherArmy(packs.fleeing), packs.fleeing];
  const told = sides
    .map((side) => `${capitalised(packs[side].name)}: ${strideWords(strides[side])}.`)
    .join(' ');
  const end = endOf(run, campaign.ruleset);
  const gap =
    end === 'caught'
      ? 'It is a catch.'
      : `The gap is ${count(gapOf(run), 'yard')}${end ? ', and that is an escape' : ''}.`;
  referee.log({
    text: `Round ${round}. ${told} ${gap}`,
    rule: 'chase',
    audience: ifAllied(named),
    ...(end && { weight: 'hit' }),
  });
  return end;
}

export function runChase(playing: Playing<Chase>): void {
  playing.work.outcome = chaseRound(playing, chasePacks(playing)) ?? null;
}
