import { type Report } from '../model/journal';
import type { Scene } from '../model/scene';
import { count, figure, listed } from '../words';
import { isHound, isStanding, type Fight, type Fighter, type Hound } from './fight';

/** Foes that fell, fled, surrendered or lie helpless. One that was never seen is not among them. */
export const beatenFoes = ({ fighters }: Fight): Fighter[] =>
  fighters.filter((foe) => foe.ownSide === 'foes' && !foe.hidden && (!isStanding(foe) || foe.sway.helpless));

export const experienceFor = (beaten: Fighter[]): number =>
  beaten.reduce((sum, { figures }) => sum + figures.xp, 0);

export const sharers = ({ fighters }: Fight): Fighter[] =>
  fighters.filter(
    ({ ownSide, kind, dead, hidden }) => ownSide === 'party' && kind === 'character' && !dead && !hidden,
  );

/** "655 XP: 109 each for 6 characters" */
export function experienceText(xp: number, shares: number): string {
  return `${figure(xp)} XP${shares > 1 && xp ? `: ${figure(Math.floor(xp / shares))} each for ${shares} characters` : ''}`;
}

/** The party's dogs from the kennel, which have a record to keep. */
export const veterans = ({ fighters }: Fight): Hound[] =>
  fighters.filter(isHound).filter(({ deeds, allied, hidden }) => deeds && allied && !hidden);

export const fateOf = ({ dead, hp, fell, fled }: Fighter): string =>
  dead ? 'died' : !hp || fell ? 'fell' : fled ? 'fled' : '';

/** "3 bites, 1 kill and 4 hp lost" */
export function deedsText({ deeds, dog }: Fighter): string {
  const { bites = 0, kills = 0, wounds = 0 } = deeds ?? {};
  return listed(
    [
      bites && count(bites, dog?.worth === 1 ? 'bite' : 'hit'),
      kills && count(kills, 'kill'),
      wounds && `${figure(wounds)} hp lost`,
    ].filter((deed) => deed !== 0),
  );
}

/** The line that a fight leaves on a dog's record. How it stands tells its fate only as the fight ends. */
export function recordLine({ name }: Scene, hound: Hound, justEnded = true): Report {
  const deeds = deedsText(hound);
  const fate = justEnded && { fell: ' It is struck down.', fled: ' It runs away.' }[fateOf(hound)];
  const text = `${hound.name} ${deeds ? 'fights' : 'is'} in “${name}”${deeds && `, with ${deeds}`}.${fate || ''}`;
  const line: Report = { text, dogId: hound.id, kills: hound.deeds?.kills ?? 0, audience: 'players' };
  // That it was merely there is no news at the table.
  return deeds || fate ? line : { ...line, weight: 'record' };
}

/** A memory for the GM to accept or edit. */
export function memoryOf(fight: Fight, hound: Hound): string {
  const kinds = new Set(
    fight.fighters
      .filter(({ ownSide, hidden }) => ownSide === 'foes' && !hidden)
      .map(({ group, name, bandId }) => (bandId ? group : name)),
  );
  const foes = listed([...kinds].slice(0, 3)) || 'the foe';
  const { master } = hound.dog;
  const kills = hound.deeds?.kills ?? 0;
  if (!hound.hp || hound.fell) return `${hound.dead ? 'Died' : 'Was struck down'} in the fight with ${foes}.`;
  if (hound.fled) return `Ran from ${foes}.`;
  if (master && !master.hp) return `Saw ${master.name} fall to ${foes}.`;
  return kills ? `Brought down ${count(kills, 'foe')} in the fight with ${foes}.` : `Stood against ${foes}.`;
}
