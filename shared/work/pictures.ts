// What the GM's screen and the player window draw of a trail, a chase, a hunt or a journey.
import { likenessOf, type Likeness } from '../kennel/looks';
import type { Id } from '../model/fields';
import type { Chase, Hunt, Leg, Sled, Trail } from '../model/work';
import type { Outcome } from '../model/work-vocabulary';
import { capitalised } from '../words';
import { chasePacks, leadOfPack, type Packs } from './chase';
import type { Field } from './field';
import { huntNoses, huntPacks } from './hunt';
import { leadNose } from './nose';
import { bagText } from './records';
import { sledPlan } from './sled';
import { isSpent, pullOf } from './sled-figures';
import { quarryName, trailNoses } from './trail';

const MOST_DRAWN = 13;

export interface Figure {
  name: string;
  /** Null unless it is a dog of the kennel. */
  likeness: Likeness | null;
  isGame?: boolean;
}

export interface TrailPicture {
  kind: 'trail';
  lead: Figure;
  quarry: string;
  legs: Leg[];
  at: number;
  fails: number;
  outcome: Outcome | null;
}

export interface ChasePicture {
  kind: 'chase';
  pursuer: Figure;
  fleeing: Figure;
  gaps: number[];
  escapeGap: number;
  rounds: number;
}

export interface HuntPicture {
  kind: 'hunt';
  lead: Figure;
  game: string;
  isBird: boolean;
  turnsAtBay: boolean;
  /** Null once it is over. */
  step: Hunt['step'] | null;
  checks: number;
  checksPerDay: number;
  bag: string;
  chase: ChasePicture | null;
}

export interface SledPicture {
  kind: 'sled';
  /** The lead dog is first. */
  team: (Figure & { pull: number; spent: boolean })[];
  /** How many more are in harness than are drawn. */
  more: number;
  pull: number;
  load: number;
  /** The loads at which the team slows, and its speed up to each. */
  steps: { load: number; speed: string }[];
  covered: number;
  miles: number;
}

export type WorkPicture = TrailPicture | ChasePicture | HuntPicture | SledPicture;

function figureOf(
  { campaign }: Field,
  one: { id: Id; name: string } | undefined,
  name = one?.name ?? '',
): Figure {
  const dog = campaign.dogs.get(one?.id ?? 0);
  return { name: capitalised(name), likeness: dog ? likenessOf(dog, campaign.ruleset) : null };
}

function trailPicture(field: Field<Trail>): TrailPicture {
  const { legs, at, fails, outcome, ledById } = field.work;
  const lead = figureOf(
    field,
    outcome ? field.campaign.dogs.get(ledById ?? 0) : leadNose(field, trailNoses(field))?.dog,
  );
  return { kind: 'trail', lead, quarry: quarryName(field.work), legs, at, fails, outcome };
}

function chasePicture(field: Field<Chase | Hunt>, packs: Packs): ChasePicture {
  const { escapeGap, rounds } = field.campaign.ruleset.chase;
  const [party, foes] = [
    figureOf(field, packs.party.lead, packs.party.name),
    { ...figureOf(field, undefined, packs.foes.name), isGame: field.work.kind === 'hunt' },
  ];
  const [pursuer, fleeing] = packs.fleeing === 'foes' ? [party, foes] : [foes, party];
  return { kind: 'chase', pursuer, fleeing, gaps: field.work.run.gaps, escapeGap, rounds };
}

function huntPicture(field: Field<Hunt>): HuntPicture {
  const { game, step, checks, bag, outcome } = field.work;
  return {
    kind: 'hunt',
    lead: figureOf(field, leadNose(field, huntNoses(field))?.dog),
    game: game.name,
    isBird: game.move === null,
    turnsAtBay: !!game.atBay,
    step: outcome === 'ended' ? null : step,
    checks,
    checksPerDay: field.campaign.ruleset.hunt.checksPerDay,
    bag: bagText(bag),
    chase: step === 'chase' || step === 'bay' ? chasePicture(field, huntPacks(field)) : null,
  };
}

function sledPicture(field: Field<Sled>): SledPicture {
  const { ruleset } = field.campaign;
  const { pull, load } = sledPlan(field);
  const lead = leadOfPack(field, field.dogs);
  const inOrder = [...field.dogs].sort(
    (a, b) => Number(b === lead) - Number(a === lead) || a.dog.strength - b.dog.strength,
  );
  return {
    kind: 'sled',
    more: Math.max(0, inOrder.length - MOST_DRAWN),
    team: inOrder.slice(0, MOST_DRAWN).map((dog) => ({
      ...figureOf(field, dog),
      pull: pullOf(dog.row, ruleset).floor().valueOf(),
      spent: isSpent(dog.row),
    })),
    pull: pull.floor().valueOf(),
    load,
    steps: ruleset.sled.loads.map(({ upTo, speed }) => ({ load: pull.mul(upTo).floor().valueOf(), speed })),
    covered: field.work.covered,
    miles: field.work.miles,
  };
}

export function pictureOf(field: Field): WorkPicture {
  const { work } = field;
  if (work.kind === 'trail') return trailPicture({ ...field, work });
  if (work.kind === 'chase') return chasePicture({ ...field, work }, chasePacks({ ...field, work }));
  return work.kind === 'hunt' ? huntPicture({ ...field, work }) : sledPicture({ ...field, work });
}

/** The dogs that a picture draws. */
export function figuresIn(picture: WorkPicture): Figure[] {
  if (picture.kind === 'sled') return picture.team;
  if (picture.kind === 'chase') return [picture.pursuer, picture.fleeing];
  return [picture.lead, ...(picture.kind === 'hunt' && picture.chase ? figuresIn(picture.chase) : [])];
}
