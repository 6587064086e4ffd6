// Plays pairs of campaigns that differ only in their secrets, with the same moves, and compares all that players get.
import { fightCommands } from '@houndmaster/rules/commands/fights';
import { orderCommands } from '@houndmaster/rules/commands/orders';
import { commands } from '@houndmaster/rules/commands/registry';
import { ruleIds } from '@houndmaster/rules/model/rule-ids';
import { entrySecrecy, secrecy } from '@houndmaster/rules/model/secrecy';
import { copyOf, toData } from '@houndmaster/rules/play/state';
import { expect, test } from 'vitest';
import { playAtRandom, tableFor } from '../support/random-play/index';
import { randomMove } from '../support/random-play/moves';
import { addRareStates } from '../support/random-play/rare-states';
import { Random } from '../support/random-play/random';

import { Table } from '../support/table';
import { disguised, secretPaths, withMoreSecrets } from './disguise';
import { Game } from './game';

const seeds = Array.from({ length: Number(process.env.TWIN_SEEDS ?? 4) }, (_, index) => index + 1);
const MOVES = 300;
/** New secrets come about in play, so the twins are disguised afresh at least this often. */
const MOVES_PER_DISGUISE = 40;

/**
 * The rules by which a secret comes to something that players see: a blow lands, a lesson ends, a dog warms.
 * The die of a new role is among them because it comes up otherwise if a secret dog has rolled one first.
 */
const outcomes = new Set([
  ...ruleIds.encounter,
  ...ruleIds.host,
  ...ruleIds.work,
  'litters',
  'turning',
  ...[
    'nerve',
    'lesson-length',
    'acquired-skills',
    'growing-closer',
    'adoption',
    'adoption-rulings',
    'role-change',
  ],
  // A worker may have been busy with a secret dog.
  ...['acclimation', 'gaining-a-role'],
]);

/** A pup's traits come from its sire, who may be a secret. */
const isOutcome = (line) => !!line && (outcomes.has(line.rule) || line.text.includes(' is born. '));

/** The commands by which the GM may bring a secret into the open. No other may. */
// prettier-ignore
const mayDisclose = new Set([
  // Revealing, or making public.
  'dog.edit', 'person.edit', 'note.edit', 'memory.edit', 'creature.setState', 'campaign.merge', 'market.edit',
  // Tying a secret dog, person, place or team to one that is known.
  'dog.create', 'dog.buy', 'party.save', 'dog.setMaster', 'dog.setStanding', 'dog.setAcclimated', 'roster.import',
  'person.setHandler', 'team.create', 'team.handOver', 'team.assign', 'team.edit',
  'lesson.plan', 'lesson.setTrainer', 'job.start', 'job.setWorker', 'time.advance',
  'bond.meet', 'bond.start', 'bond.adopt', 'bond.confirm', 'bond.chooseMaster',
  // Putting someone in a fight, or on the party's side.
  'scene.enlist', 'scene.changeSide', 'scene.splitBand', 'scene.dismiss',
  // Beginning a fight, or attacking out of hiding.
  ...Object.keys({ ...fightCommands, ...orderCommands }), 'beast.create', 'work.next', 'work.finish', 'work.fight',
]);

const differs = (a, b) => JSON.stringify(a) !== JSON.stringify(b);

function expectSame([a, b], what) {
  if (differs(a, b)) expect(copyOf(a), what).toEqual(copyOf(b));
}

const hasSecretKin = ({ pedigree = [], litter } = {}) =>
  [...pedigree, ...(litter?.pedigree ?? [])].some(({ known }) => !known);

/** Whether the GM has put a secret into the move itself: by typing one, or by choosing it along with known dogs. */
function carriesSecrets(game, { name, input }) {
  // A known person who is put in charge of secret dogs takes up their role.
  if (name === 'team.edit' && !game.known.teams.has(input.id)) return true;
  if (name === 'order.handOver' && !game.known.dogs.has(input.dogId)) return true;
  // To mate a known dog with a secret one ties the two, and to reveal a pedigree is to tell it.
  if (name === 'dog.mate' && ![input.damId, input.sireId].every((id) => game.known.dogs.has(id))) return true;
  if (name === 'dog.revealPedigree' && hasSecretKin(game.campaign.dogs.get(input.id))) return true;
  if (name === 'party.giveDogs' && input.dogs.some(({ masterId }) => !game.known.people.get(masterId)?.party))
    return true;
  // These cannot be reached while secrets are hidden.
  if (name === 'market.buy' && !game.known.markets.has(input.id)) return true;
  if (name === 'creature.damage' && !game.known.scenes.has(input.sceneId)) return true;
  const dogIds = (input.ids ?? input.dogIds ?? []).filter((id) => game.campaign.dogs.has(id));
  return new Set(dogIds.map((id) => game.known.dogs.has(id))).size > 1 || game.secretsIn(input).length > 0;
}

/** Whether two runs part at the outcome of a rule. Up to there, their lines must be the same in every field. */
function partAtAnOutcome(runs, what) {
  // An advance first says how long it was, which follows from the outcome that stopped it.
  const [a, b] = runs.map(({ lines }) => lines.filter(({ rule }) => rule !== 'passing-time'));
  const story = (line) =>
    line && [line.text, line.day, line.rule, line.dogId, line.rolls?.map(({ sides, face }) => [sides, face])];
  const at = (a.length > b.length ? a : b).findIndex((_, at) => differs(story(a[at]), story(b[at])));
  const parts = at >= 0 && [a[at], b[at]].some(isOutcome);
  expectSame(parts ? [a.slice(0, at), b.slice(0, at)] : [a, b], what);
  return parts;
}

/** Plays a move in both. They are 'parted' if they may now rightly differ in what the players see. */
function playBoth(twins, move, what) {
  // Secret acts use up ids and dice at different rates, and that alone must not part the twins.
  const { dice } = twins[0].campaign.counters;
  const nextId = Math.max(...twins.map(({ campaign }) => campaign.counters.nextId));
  for (const { campaign } of twins) Object.assign(campaign.counters, { nextId, dice });
  const carries = carriesSecrets(twins[0], move);
  const runs = twins.map((twin) => twin.play(move));
  if (runs.includes(undefined)) return runs.some(Boolean) ? 'parted' : 'not compared';
  expect(
    runs.flatMap(({ secretsNamed }) => secretsNamed),
    `${what}: ${runs[0].lines.map(({ text }) => text).slice(0, 9)}`,
  ).toEqual([]);
  if (runs.some(({ disclosed }) => disclosed)) {
    expect(mayDisclose, what).toContain(move.name);
    return 'parted';
  }
  const seen = twins.map((twin) => twin.seen());
  if (carries) return differs(...seen) ? 'parted' : 'not compared';
  if (partAtAnOutcome(runs, what)) return 'parted';
  expectSame(
    runs.map(({ label }) => label),
    what,
  );
  // Anyone can see who is standing. Once the GM has answered a proposal of pack, its day is past and no secret.
  const answers = ['bond.confirm', 'bond.defer'].includes(move.name);
  // A new hunting dog's quarry is picked with a die too, and so are new hit dice for a dog that is for sale.
  const gainsRole = move.input.roles || runs[0].lines.some(({ rule }) => rule === 'gaining-a-role');
  // A dog that follows a leg of a trail comes in sight of the next.
  const seesMore = runs[0].lines.some(({ rule }) => rule === 'trail');
  // These are rolled before and after a fight too, when its lines are secret.
  const rollsUnseen =
    ['save.call', 'effect.add', 'creature.morale'].includes(move.name) && !runs[0].lines.length;
  if (
    differs(...twins.map((twin) => twin.whoStands())) ||
    ((answers || gainsRole || seesMore || rollsUnseen) && differs(...seen))
  )
    return 'parted';
  expectSame(seen, what);
  return 'compared';
}

/** It leans towards the commands that have yet to be compared. */
function nextMove(campaign, random, done) {
  const moves = Array.from({ length: 5 }, () => randomMove(campaign, random));
  return (
    moves.find(({ name }) => !compared.has(name)) ??
    moves.slice(0, 3).find(({ name }) => !done.has(name)) ??
    moves[0]
  );
}

const compared = new Set();
const changed = new Set();

function playTwins(seed, { moves = MOVES, rare = false } = {}) {
  const random = new Random(seed);
  const comparedHere = new Set();
  const table = rare ? addRareStates(new Table({ seed })) : tableFor(seed);
  let game = { journal: playAtRandom(table, random, rare ? 5 : 40).slice(-10), campaign: table.campaign };

  for (let played = 0; played < moves;) {
    const pair = [
      disguised(game, random, changed),
      withMoreSecrets(disguised(game, random, changed), random),
    ];
    const twins = pair.map(({ campaign, journal }) => new Game(campaign, journal));
    expect(differs(...twins.map(({ campaign }) => toData(campaign)))).toBe(true);
    expectSame(
      twins.map((twin) => twin.seen()),
      `before move ${played}`,
    );
    for (let left = MOVES_PER_DISGUISE; left; left--) {
      const move = nextMove(twins[0].campaign, random, comparedHere);
      const result = playBoth(twins, move, `move ${played++}, ${move.name}`);
      if (result === 'compared') for (const names of [compared, comparedHere]) names.add(move.name);
      if (result === 'parted') break;
    }
    [game] = twins;
  }
}

test.each(seeds)(
  'campaigns that differ only in secrets look the same to players, in play %i',
  (seed) => playTwins(seed),
  180_000,
);

const MOST_PLAYS = 40;

/** The commands that have not been compared, and the secrets that have not been varied. */
const missed = () => [
  ...Object.keys(commands).filter((name) => !compared.has(name)),
  ...Object.entries({ ...secrecy, lines: entrySecrecy })
    .flatMap(([name, classified]) => secretPaths(classified, name))
    // A dog for sale has no lessons, clocks or kin.
    .filter((path) => !changed.has(path) && !/^markets\.stock\.(lessons|clocks|litter|pedigree)/.test(path)),
];

test('those plays, and short ones from rare states, compare every command and vary every secret', () => {
  for (let seed = 1; seed <= MOST_PLAYS && missed().length; seed++)
    playTwins(seed, { moves: 60, rare: true });
  expect(missed()).toEqual([]);
}, 300_000);
