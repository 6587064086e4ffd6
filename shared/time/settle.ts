import { reportOf } from './happenings';
import { type Reporter } from '../model/journal';
import { type Play } from '../play/play';
import { bondsOf, reviseBond, rollBond } from '../bonds/bond';
import { aimName, isAchieved } from '../bonds/jobs';
import type { Campaign } from '../model/campaign';
import type { Clock } from '../model/clock';
import type { Dog } from '../model/dog';
import type { Lesson } from '../model/lesson';
import { findSkill } from '../ruleset/find-skill';
import { secretOf } from '../training/progress';
import { startLessons } from '../training/queue';

function stillRuns(campaign: Campaign, dog: Dog, clock: Clock): boolean {
  if (clock.kind === 'bond') return reviseBond(campaign, dog, clock);
  if (clock.kind === 'late-master')
    return campaign.people.has(clock.personId) && dog.masterId !== clock.personId;
  return !isAchieved(dog, clock) && aimName(campaign, clock) !== '';
}

/**
 * Catches a dog's lessons and clocks up with whatever has changed: drops the pointless, rolls missing secrets
 * and starts the lessons that can start, which it returns. Time then passes without a secret die.
 */
export function settle(roller: Reporter, campaign: Campaign, dog: Dog): Lesson[] {
  dog.lessons = dog.lessons.filter(({ skillId }) => findSkill(campaign.ruleset, skillId));
  dog.clocks = dog.clocks.filter((clock) => stillRuns(campaign, dog, clock));
  for (const lesson of dog.lessons) secretOf(roller, campaign, dog, lesson);
  for (const bond of bondsOf(dog)) if (!bond.secret) rollBond(roller, campaign, dog, bond);
  return startLessons(campaign, dog);
}

/** Settles a dog that is being edited, and journals the lessons that start. */
export function settleToday(play: Play, dog: Dog): void {
  const { campaign } = play;
  if (dog.status !== 'active') return;
  for (const lesson of play.byApp(() => settle(play, campaign, dog)))
    play.log(reportOf(campaign, { kind: 'started', day: campaign.info.day, dog, lesson }));
}
