import { chosenDogs } from '@houndmaster/rules/exchange/chosen-dogs';
import { checkConsistency } from '@houndmaster/rules/exchange/check-consistency';
import { ageOf, ageText } from '@houndmaster/rules/kennel/age';
import { stockFoeNamed } from '@houndmaster/rules/kennel/beasts';
import { purchaseBill } from '@houndmaster/rules/kennel/bill';
import { kindWords } from '@houndmaster/rules/kennel/breeds';
import { breedOfPups, pupOdds } from '@houndmaster/rules/kennel/litters';
import { nerveTest } from '@houndmaster/rules/kennel/nerve';
import { pedigreeTree } from '@houndmaster/rules/kennel/pedigree';
import { readAge } from '@houndmaster/rules/kennel/read-age';
import { statsOf } from '@houndmaster/rules/kennel/stats';
import { forPlayers } from '@houndmaster/rules/players/campaign';
import { linesForPlayers } from '@houndmaster/rules/players/journal';
import { playerCopy } from '@houndmaster/rules/players/player-copy';
import { cardOf } from '@houndmaster/rules/print/card';
import { serviceRecord } from '@houndmaster/rules/print/service-record';
import { decisions } from '@houndmaster/rules/time/decisions';
import { keepTotal } from '@houndmaster/rules/time/keep';
import { beforeEach, expect, test } from 'vitest';
import { TrainingTable } from '../support/training';

const YEAR = 365;
let table, hild;
beforeEach(() => {
  table = new TrainingTable();
  hild = table.addPerson({ handles: ['guard'] });
});

const add = (name, spec = {}) => table.addDog({ name, masterId: hild, ...spec });
const stats = (id) => statsOf(table.dog(id), table.campaign.ruleset);
const told = () => table.entries.slice(1).map(({ day, text }) => [day, text]);
const namesIn = (id, { campaign } = table) =>
  pedigreeTree(campaign.dogs.get(id).pedigree, campaign.dogs.values()).map((one) => one?.name ?? '');

function litterOf(damId, sireId) {
  table.run('dog.mate', { damId, sireId }, { force: true });
  const before = table.campaign.dogs.size;
  table.advance(63);
  return [...table.campaign.dogs.keys()].slice(before);
}

test.each([
  ['3', 1095],
  ['2,5', 913],
  ['18 months', 548],
  ['2y 6m', 913],
  ['1 year and 3 days old', 368],
  ['6 wks', 42],
  ['old', undefined],
  ['3 dogs', undefined],
  ['-2', undefined],
  ['101', undefined],
  ['2-3', undefined],
])('the age “%s” is %s days', (typed, days) => expect(readAge(typed)).toBe(days));

test('an age in months is shown as it was typed', () => {
  for (let months = 1; months < 12; months++)
    expect(ageText(readAge(`2 years ${months} months`))).toMatch(new RegExp(`^2 years ${months} month`));
});

test('a dog goes through its stages, and each has its effect', () => {
  const rex = add('Rex', { age: 0, role: 'guard' });
  table.dog(rex).hitDice = [8];
  expect(stats(rex)).toMatchObject({ maxHp: 5, damage: '1' });
  expect(cardOf(table.campaign, table.dog(rex)).orders.warning).toContain('takes no orders to attack');
  table.advance(200);
  expect(told()).toEqual([[183, 'Rex is no longer a pup.']]);
  expect(stats(rex)).toMatchObject({ maxHp: 9, damage: '1d6', move: 15 });
  expect(nerveTest(table.dog(rex), { trait: 'aggressiveness' }, table.campaign.ruleset).first.modifier).toBe(
    1,
  );
  table.advance(8 * YEAR);
  expect(told()).toEqual([
    [548, 'Rex comes of age.'],
    [2920, 'Rex grows old.'],
  ]);
  expect(stats(rex).move).toBe(12);
  expect(table.roll('dog.check', { id: rex, trait: 'strength' }, [5]).passed).toBe(false);
});

test('the war type is old at 7, and a dog with no birthday never changes', () => {
  const [war, ageless] = [add('Brutus', { type: 'war', age: 7 * YEAR }), add('Rex', { age: null })];
  const before = structuredClone(table.dog(ageless));
  table.advance(30 * YEAR);
  expect([table.dog(war).stage, table.dog(ageless)]).toEqual(['old', before]);
});

test('a pup’s harder lessons wait until it is young', () => {
  const rex = add('Rex', { age: 100 });
  table.plan(rex, hild, ['attack']);
  expect(decisions(table.campaign)).toEqual([]);
  table.advance(90);
  expect(told().slice(1, 3)).toEqual([
    [83, 'Rex is no longer a pup.'],
    [83, 'Rex starts to learn Attack from Hild.'],
  ]);
});

test('the end of a span is a secret decision, and never a death', () => {
  const rex = add('Rex', { age: 9 * YEAR });
  const { span } = table.dog(rex);
  expect([3, 4, 5, 6]).toContain(span);
  const { days } = table.run('time.advance', { spans: [{ days: 20 * YEAR }], stopAtDecision: true });
  expect([days, table.dog(rex).status]).toEqual([(span - 1) * YEAR, 'active']);
  expect(decisions(table.campaign)).toMatchObject([{ kind: 'span' }]);
  const known = forPlayers(table.campaign);
  expect([decisions(known), linesForPlayers(known, table.entries).length]).toEqual([[], 1]);
  table.run('dog.liveOn', { id: rex });
  expect([decisions(table.campaign), table.dog(rex).span]).toEqual([[], span + 1]);
});

test('two mongrels that rolled 10 give a pup a 10 with chance 7/10, and their pups bear that out', () => {
  const traits = { intelligence: 10 };
  const [dam, sire] = [add('Belle', { sex: 'female', traits }), add('Rex', { sex: 'male', traits })];
  expect(
    pupOdds(table.dog(dam), table.dog(sire), 'intelligence', table.campaign.ruleset)[9].toFraction(),
  ).toBe('7/10');
  table.run('rules.edit', { life: { ...table.campaign.ruleset.life, litter: '30' } });
  const pups = Array.from({ length: 10 }, () => litterOf(dam, sire)).flat();
  expect(pups.filter((id) => table.dog(id).traits.intelligence === 10).length / 300).toBeCloseTo(0.7, 1);
});

test.each([
  ['war', 'Mastiff', { type: 'war', breed: 'Mastiff' }],
  ['war', 'Rottweiler', { type: 'war', breed: '' }],
  ['hunting', 'Pointer', { type: 'mongrel', breed: '' }],
])('a Mastiff and a %s dog, a %s, give %j', (type, breed, pups) => {
  expect(breedOfPups({ type: 'war', breed: 'Mastiff' }, { type, breed })).toEqual(pups);
});

test('a litter comes after 63 days, named, and knowing its dam’s master', () => {
  const pups = litterOf(add('Belle', { sex: 'female' }), add('Rex', { sex: 'male' })).map((id) =>
    table.dog(id),
  );
  expect(pups.length).toBeGreaterThanOrEqual(3);
  expect(new Set(pups.map(({ name }) => name)).size).toBe(pups.length);
  for (const pup of pups) expect(pup).toMatchObject({ born: 63, stage: 'pup', alphaId: hild, role: 'none' });
  expect(table.dog('Belle').litter).toBeUndefined();
});

test('close kin, a pup, an old dam and a second litter are warned of', () => {
  const [dam, sire] = [add('Belle', { sex: 'female', age: 8 * YEAR }), add('Rex', { sex: 'male' })];
  const [pup] = litterOf(dam, sire);
  table.run('dog.setLife', { ids: [pup], sex: 'male' });
  expect(() => table.run('dog.mate', { damId: dam, sireId: pup })).toThrow(
    /close kin.*only a pup.*is old.*second litter/s,
  );
  expect(() => table.run('dog.mate', { damId: sire, sireId: pup })).toThrow('Rex is male.');
});

test('a pedigree has three generations, follows a new name, and outlasts a removal and a merge', () => {
  let dam = add('D0', { sex: 'female' });
  for (const generation of [1, 2, 3, 4]) {
    [dam] = litterOf(dam, add(`S${generation - 1}`, { sex: 'male' }));
    table.run('dog.setLife', { ids: [dam], sex: 'female' });
    table.run('dog.edit', { ids: [dam], name: `D${generation}` });
  }
  table.run('dog.remove', { ids: [table.dog('S3').id] });
  const whole = ['D3', 'S3', 'D2', 'S2', '', '', 'D1', 'S1', '', '', '', '', '', ''];
  expect(namesIn(dam)).toEqual(whole);
  const { passages } = serviceRecord(
    table.campaign,
    table.dog(dam),
    cardOf(table.campaign, table.dog(dam)),
    [],
  );
  expect(passages).toContainEqual({ label: 'Dam', text: 'D3, by S2, out of D2 (by S1 out of D1)' });

  const file = chosenDogs({ campaign: table.state(), journal: [] }, [dam]);
  checkConsistency(file);
  const abroad = new TrainingTable();
  abroad.campaign.info = { ...abroad.campaign.info, id: 'abroad', day: 1000 };
  abroad.run('campaign.merge', { file });
  expect(namesIn(abroad.dog('D4').id, abroad)).toEqual(whole);
  expect(ageOf(abroad.dog('D4'), abroad.campaign)).toBe(ageOf(table.dog(dam), table.campaign));
  table.run('dog.edit', { ids: [table.dog('D3').id], name: 'Queen' });
  expect(namesIn(dam)[0]).toBe('Queen');
});

test('a secret sire is kept from the players, and is still there when the dam comes home', () => {
  const masterId = table.addPerson({ name: 'Grimm', party: false });
  const [damId, sireId] = [add('Belle', { sex: 'female' }), add('Nightfang', { sex: 'male', masterId })];
  table.run('dog.mate', { damId, sireId });
  const { litter, span } = structuredClone(table.dog(damId));
  const file = playerCopy({ campaign: table.state(), journal: [table.entries] });
  expect(JSON.stringify(file)).not.toMatch(/Nightfang|"span":\d/);
  table.run('campaign.merge', { file, choices: [[file.campaign.dogs[0].id, 'theirs']] });
  expect(table.dog(damId)).toMatchObject({ litter, span });
  table.advance(63);
  expect(JSON.stringify([...forPlayers(table.campaign).dogs.values()])).not.toContain('Nightfang');
});

test('200 war dogs and 100 hired handlers cost 900 gp a month', () => {
  const purchase = { count: 200, role: 'war', type: 'mongrel', shipping: 0 };
  const { feed, handlers, wagesEach } = purchaseBill(purchase, table.campaign.ruleset);
  expect(feed + handlers * wagesEach).toBe(900);
  table.run('dog.buy', { ...purchase, buyerId: hild, handler: 'hire' });
  table.advance(30);
  expect(table.entries[0].keep).toEqual([{ payer: 'Hild', feed: 400, wages: 500, known: true }]);
});

test('a pup eats half until it is young, and an outsider’s bill is a secret', () => {
  add('Rex', { age: 153 });
  add('Nightfang', { masterId: table.addPerson({ name: 'Grimm', party: false }) });
  table.advance(60);
  const [{ keep }] = linesForPlayers(forPlayers(table.campaign), table.entries);
  expect([keepTotal(table.entries[0].keep), keep]).toEqual([
    3.5,
    [{ payer: 'Hild', feed: 1.5, wages: 0, known: true }],
  ]);
});

test.each([1, 2, 3])(
  'one long advance equals its days one by one, with births, ageing and a beast (seed %i)',
  (seed) => {
    const [jump, steps] = [0, 1].map(() => {
      table = new TrainingTable({ seed });
      hild = table.addPerson({ animalTraining: true, handles: ['war'] });
      const sireId = add('Rex', { sex: 'male', age: 8 * YEAR - 100 });
      for (const name of ['Belle', 'Fern'])
        table.run('dog.mate', { damId: add(name, { sex: 'female' }), sireId });
      const pup = add('Pip', { age: 120 });
      const bear = table.run('beast.create', { foe: stockFoeNamed('Owlbear'), masterId: hild }).id;
      table.plan([pup, bear], hild, ['come', 'heel', 'attack'], {}, { force: true });
      table.run('job.start', { ids: [pup], aim: { kind: 'role', role: 'war' }, workerId: hild });
      table.dog(add('Grey', { age: 11 * YEAR - 200 })).span = 3;
      return table;
    });
    const lines = ({ entries }) => entries.filter(({ rule }) => rule !== 'passing-time');
    jump.advance(260);
    const oneByOne = Array.from({ length: 260 }, () => steps.advance(1) && lines(steps)).flat();
    expect(oneByOne).toEqual(lines(jump));
    expect(oneByOne.filter(({ text }) => text.endsWith('no longer a pup.')).length).toBeGreaterThan(6);
    expect({ ...steps.state(), counters: steps.state().counters.dice }).toEqual({
      ...jump.state(),
      counters: jump.state().counters.dice,
    });
  },
);

test('a war pup with no handler neither obeys nor goes loose', () => {
  add('Rex', { role: 'war', age: 10 });
  const { id: sceneId } = table.run('scene.create', {});
  table.run('scene.enlist', { sceneId, ids: [table.dog('Rex').id], side: 'party' });
  table.run('scene.addBands', { sceneId, side: 'foes', bands: [{ name: 'Orc', count: 1, eachHp: 99 }] });
  table.run('fight.round', { sceneId });
  expect(table.entries.map(({ text }) => text).join(' ')).not.toMatch(/loose|Rex bites/);
});

test('a litter that falls due while its dam is dead is lost', () => {
  const damId = add('Belle', { sex: 'female' });
  table.run('dog.mate', { damId, sireId: add('Rex', { sex: 'male' }) });
  for (const status of ['dead', 'active']) {
    table.run('dog.setStatus', { ids: [damId], status });
    table.advance(70);
  }
  expect([table.campaign.dogs.size, table.dog(damId).litter]).toEqual([2, undefined]);
});

test('a mistyped age leaves no trace on the span', () => {
  const rex = add('Rex');
  for (const age of [30 * YEAR, 3 * YEAR]) table.run('dog.setLife', { ids: [rex], age });
  expect(table.dog(rex).span).toBeLessThanOrEqual(6);
});

test('a pup of two breeds of one type is a crossbreed', () => {
  const pups = breedOfPups({ type: 'war', breed: 'Mastiff' }, { type: 'war', breed: 'Rottweiler' });
  expect(kindWords({ ...pups, role: 'war' })).toBe('War dog, a crossbreed');
});
