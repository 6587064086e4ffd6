import { daysInYears } from '../dates/dates';
import { changeRole } from '../kennel/roles';
import { limits } from '../limits';
import type { Dog } from '../model/dog';
import type { Span } from '../model/journey';
import type { Role } from '../model/vocabulary';
import type { Play } from '../play/play';
import { refuse } from '../refusal';
import { capitalised, count } from '../words';
import { audienceOf, inOrder, isAtDawn, needsDecision, reportOf, type Happening } from './happenings';
import { rehearsalCopy } from './outlook';
import { isAiling, isBusy, passTime } from './pass-time';
import { settleToday } from './settle';
import { spansText, splitSpans, totalDays } from './spans';
import { rollSpan } from '../kennel/age';
import { whelp } from '../kennel/litters';
import { keepBill, type Keep } from './keep';
import { lifeEvents } from './life';

const roleGainedIn = (happening?: Happening): Role | undefined =>
  happening?.kind === 'job' && happening.job.kind === 'role' ? happening.job.role : undefined;

/** Journals what happened, and makes each birth and change of role in full on its day, since those roll dice and move teams. */
function record(play: Play, happenings: Happening[], last: number): void {
  const info = play.editPart('info');
  let gaining: Dog[] = [];
  for (const [index, happening] of happenings.entries()) {
    if (happening.kind === 'birth') {
      info.day = happening.day;
      const pups = play.byApp(() => whelp(play, play.edit('dogs', happening.dog.id)));
      // All that age brings them is on later days, so it joins the part of the list that is still to come.
      for (const event of lifeEvents(pups, info.day, last, play.campaign.ruleset)) happenings.push(event);
      inOrder(happenings);
      continue;
    }
    play.log(reportOf(play.campaign, happening));
    if (happening.kind === 'aged') play.edit('dogs', happening.dog.id).stage = happening.stage;
    const role = roleGainedIn(happening);
    if (!role || !('dog' in happening)) continue;
    gaining.push(happening.dog);
    const next = happenings[index + 1];
    if (next?.day === happening.day && roleGainedIn(next) === role) continue;
    info.day = happening.day;
    changeRole(play, gaining, role);
    gaining = [];
  }
}

/** Moves the campaign through spans, or as far as the morning of the first decision. `left` are the spans not lived. */
export function advance(play: Play, wanted: Span[], stopAtDecision: boolean): { days: number; left: Span[] } {
  const { campaign } = play;
  const start = campaign.info.day;
  const most = daysInYears(campaign.calendar, start, limits.advanceYears);
  if (totalDays(wanted) > most)
    refuse(`One advance covers at most ${limits.advanceYears} years, which is ${count(most, 'day')}.`);

  const dogs = [...campaign.dogs.values()].filter(isBusy).map(({ id }) => play.edit('dogs', id));
  for (const dog of dogs) settleToday(play, dog);
  for (const { id, born, span } of campaign.dogs.values())
    if (born !== undefined && span === undefined) rollSpan(play, play.edit('dogs', id));
  const lives = lifeEvents(campaign.dogs.values(), start, start + totalDays(wanted), campaign.ruleset);
  // To stop for a secret in front of the players would tell them its day.
  const stops = (happening: Happening) =>
    needsDecision(happening) && (!play.secretsHidden || audienceOf(campaign, happening) === 'players');
  const decision =
    stopAtDecision && inOrder([...passTime(campaign, wanted, dogs.map(rehearsalCopy)), ...lives]).find(stops);
  const days = decision ? decision.day - start + (isAtDawn(decision) ? 0 : 1) : totalDays(wanted);
  const [spans, left] = splitSpans(wanted, days);
  const end = start + days;
  // The bill is filled in below, once any pups have been born.
  const keep: Keep[] = [];
  play.log({ text: `${capitalised(spansText(spans))}.`, rule: 'passing-time', audience: 'players', keep });

  const wounded = [...campaign.people.values()]
    .filter((person) => isAiling(person) && !person.dead)
    .map(({ id }) => play.edit('people', id));
  const oldRoles = new Map(dogs.map((dog) => [dog, dog.role]));
  const happenings = inOrder([
    ...passTime(campaign, spans, dogs, wounded),
    ...lives.filter(({ day }) => day <= end),
  ]);
  for (const [dog, role] of oldRoles) dog.role = role;
  record(play, happenings, end);
  const info = play.editPart('info');
  const { behindIds, aloneIds } = spans.at(-1) as Span;
  const haltIsSecret = !!decision && left.length > 0 && audienceOf(campaign, decision) === 'gm';
  info.day = end;
  for (const bill of keepBill(campaign, start, end)) keep.push(bill);
  info.journey = { behindIds, aloneIds, left, haltIsSecret };
  return { days, left };
}
