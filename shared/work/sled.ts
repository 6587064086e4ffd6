import { theyDo } from '../encounter/fight';
import { rollCheck, type Check } from '../kennel/checks';
import type { Pace } from '../model/vocabulary';
import type { Sled } from '../model/work';
import { snowNames } from '../model/work-vocabulary';
import { byAppIfMany } from '../play/play';
import { refuse } from '../refusal';
import { advance } from '../time/advance';
import { plainSpan } from '../time/spans';
import { count, figure } from '../words';
import { about, moveOf, noDogs, type Field, type Playing, type Worker } from './field';
import { isSpent, milesInDay, pullOf, SPENT, speedUnder, totalPull } from './sled-figures';
import { scoreInCheck } from '../kennel/age';

/** The team as it stands, and what the rest of the journey would take at today's pace. */
export function sledPlan({ dogs, work, fight, campaign: { ruleset } }: Field<Sled>) {
  const { sled } = ruleset;
  const pull = totalPull(dogs.map(({ row }) => pullOf(row, ruleset)));
  const load = sled.weight + work.riders * sled.rider + work.cargo;
  const going = { move: dogs.length ? Math.min(...dogs.map(moveOf)) : 0, load, snow: work.snow };
  const left = Math.max(0, work.miles - work.covered);
  const usual = milesInDay(pull, going, ruleset);
  const miles = work.forced ? milesInDay(pull, { ...going, forced: true }, ruleset) : usual;
  const people = fight.sides.party.filter(({ table, dead }) => table === 'people' && !dead);
  const rationsADay = dogs.length * sled.rations + Math.max(work.riders, people.length);
  const days = miles ? Math.ceil(left / miles) : null;
  // Nobody forces a day that an ordinary one would finish.
  const isForced = work.forced && left > usual;
  return { ...going, pull, speed: speedUnder(load, pull, ruleset), miles, left, days, rationsADay, isForced };
}

export const staminaCheck = ({ work, campaign }: Field<Sled>, { row }: Worker): Check => ({
  score: scoreInCheck(row, 'strength', campaign.ruleset),
  modifier: work.forcedDays * campaign.ruleset.sled.forcedHarder,
});

/** Whoever was away from the party stays so, unless they are on the journey. */
function passDay({ play, scene, work }: Playing<Sled>, pace: Pace, rations: number): void {
  const { behindIds = [], aloneIds = [] } = play.campaign.info.journey ?? {};
  const isAway = (id: number) => !scene.members.some((member) => member.id === id);
  advance(
    play,
    [{ ...plainSpan(pace, 1), behindIds: behindIds.filter(isAway), aloneIds: aloneIds.filter(isAway) }],
    false,
  );
  work.days++;
  work.rations += rations;
}

function testStamina(playing: Playing<Sled>): void {
  const { play, referee } = playing;
  const fresh = playing.dogs.filter(({ row }) => !isSpent(row));
  const { audience } = about(...fresh);
  const spent = byAppIfMany(referee, fresh.length, () =>
    fresh.filter(
      (dog) => !rollCheck(referee, staminaCheck(playing, dog), `${dog.name}: stand the pace`, audience),
    ),
  );
  for (const { id } of spent) play.edit('dogs', id).effects.push({ ...SPENT });
  const text = spent.length ? `${theyDo(spent, 'is', 'are')} spent.` : 'No dog is spent by the pace.';
  if (fresh.length)
    referee.log({ text, rule: 'forced-sledding', audience, weight: spent.length ? 'hit' : 'miss' });
}

export function driveDay(playing: Playing<Sled>): void {
  const { work, referee, dogs } = playing;
  const { miles, left, load, pull, isForced, rationsADay } = sledPlan(playing);
  if (!dogs.length) noDogs();
  if (!miles)
    refuse(
      `A pull of ${figure(pull.floor().valueOf())} lb gets nowhere with ${figure(load)} lb. Lighten the load, harness more dogs or rest those that are spent.`,
    );
  const today = Math.min(miles, left);
  work.covered += today;
  const toGo = left > today ? `, with ${figure(left - today)} to go` : ', and arrives';
  referee.log({
    text: `Day ${work.days + 1}. The sled ${isForced ? 'is forced' : 'runs'} ${count(today, 'mile')} on ${snowNames[work.snow]}${toGo}.`,
    rule: 'sled-day',
    audience: 'players',
  });
  if (isForced) testStamina(playing);
  work.forcedDays = isForced ? work.forcedDays + 1 : 0;
  passDay(playing, isForced ? 'march' : 'travel', rationsADay);
  if (today === left) work.outcome = 'arrived';
}

export function restDay(playing: Playing<Sled>): void {
  const { work, referee } = playing;
  referee.log({
    text: `Day ${work.days + 1}. The team rests.`,
    rule: 'forced-sledding',
    audience: 'players',
  });
  work.forcedDays = 0;
  passDay(playing, 'rest', sledPlan(playing).rationsADay);
}
