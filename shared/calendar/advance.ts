import { changeRole } from '../kennel/roles';
import { limits } from '../limits';
import type { Play } from '../play/play';
import { refuse } from '../refusal';
import { capitalised, count } from '../words';
import { daysInYears } from './dates';
import { rehearse } from './forecast';
import { isAtDawn, needsDecision, reportOf } from './happenings';
import { isBusy, passTime } from './passage';
import { spansText, splitSpans, totalDays, type Span } from './spans';
import { settleToday } from './upkeep';

/** Moves the campaign through spans, or as far as the morning after the first decision. Returns the spans not yet lived. */
export function advance(play: Play, wanted: Span[], stopAtDecision: boolean): { days: number; left: Span[] } {
  const { campaign } = play;
  const start = campaign.info.day;
  const most = daysInYears(campaign.calendar, start, limits.advanceYears);
  if (totalDays(wanted) > most)
    refuse(`One advance covers at most ${limits.advanceYears} years, which is ${count(most, 'day')}.`);

  const dogs = [...campaign.dogs.values()].filter(isBusy).map(({ id }) => play.edit('dogs', id));
  for (const dog of dogs) settleToday(play, dog);
  const decision = stopAtDecision ? rehearse(campaign, dogs, wanted).find(needsDecision) : undefined;
  const days = decision ? decision.day - start + (isAtDawn(decision) ? 0 : 1) : totalDays(wanted);
  const [spans, left] = splitSpans(wanted, days);
  play.log({ text: `${capitalised(spansText(spans))}.`, rule: 'passing-time' });

  const info = play.editPart('info');
  const wounded = [...campaign.people.values()].filter(({ wounds, dead }) => wounds && !dead);
  passTime(
    campaign,
    {
      dogs,
      wounded: wounded.map(({ id }) => play.edit('people', id)),
      tell: (happening) => play.log(reportOf(campaign, happening)),
      giveRole(gaining, role, day) {
        // The journal dates a new hit die by the campaign's day.
        info.day = day;
        changeRole(play, gaining, role);
      },
    },
    spans,
  );
  info.day = start + days;
  return { days, left };
}
