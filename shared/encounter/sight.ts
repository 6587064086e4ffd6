// What the players can see of a fight, and so which of its lines they may read.
import { type Id } from '../model/fields';
import { type Report } from '../model/journal';
import { singleName } from './band-names';
import { playersIf, type Audience } from '../audience';
import { theyDo, type Fight, type Fighter, type Referee } from './fight';

type Named = Fighter | null | readonly Fighter[];

/** The audience of words that name some creatures: the players, unless one of them is hidden. */
export const ifSeen = (...named: Named[]): Audience => seen(...named).audience;

/** For a line that names some creatures: its audience, and the party's dogs among them. */
export function seen(...named: Named[]): Pick<Report, 'audience' | 'dogIds'> {
  const dogIds = new Set<Id>();
  let audience: Audience = 'players';
  for (const some of named) {
    for (const { id, hidden, deeds, allied } of !some ? [] : 'id' in some ? [some] : some) {
      if (hidden) audience = 'gm';
      if (deeds && allied) dogIds.add(id);
    }
  }
  return dogIds.size ? { audience, dogIds: [...dogIds] } : { audience };
}

/** Tells of those in sight in one line, and of those who are hidden in another. */
export function tell(
  referee: Referee,
  fighters: readonly Fighter[],
  words: (some: Fighter[]) => string,
  more?: Partial<Report>,
): void {
  if (!referee.log) return;
  for (const some of bySight(fighters)) referee.log({ text: `${words(some)}.`, ...seen(some), ...more });
}

/** The audience of words that tell something of these creatures' figures, role or team. */
export const ifAllied = (...named: (Fighter | readonly Fighter[])[]): Audience =>
  playersIf(named.flat().every(({ allied, hidden }) => allied && !hidden));

/** The audience of a creature's odds. They would give away a secret effect, or the figures of a band that is split. */
export const ifOddsKnown = (fighter: Fighter): Audience =>
  fighter.bandId || fighter.effects.some(({ unseen }) => unseen) ? 'gm' : ifAllied(fighter);

/** Those in sight and those hidden, to be told of in a line each. A group with nobody in it is left out. */
export const bySight = <Each extends Fighter>(fighters: readonly Each[]): Each[][] =>
  [false, true]
    .map((hidden) => fighters.filter((fighter) => fighter.hidden === hidden))
    .filter(({ length }) => length);

/**
 * Gives those who have just come into sight the lowest numbers that their hidden namesakes hold.
 * Otherwise "Bandit 9" would tell the players that there are more bandits than they can see.
 */
export function closeRanks({ fighters }: Fight, appearing: readonly Fighter[]): void {
  const hidden = fighters.filter((other) => other.hidden && other.bandId);
  for (const fighter of hidden.length ? appearing.filter(({ hidden, bandId }) => !hidden && bandId) : []) {
    let lowest = fighter;
    for (const other of hidden)
      if (singleName(other.group) === singleName(fighter.group) && other.number < lowest.number)
        lowest = other;
    [fighter.number, lowest.number] = [lowest.number, fighter.number];
    [fighter.name, lowest.name] = [lowest.name, fighter.name];
  }
}

/** Brings those of some creatures that are hidden into sight, and says so. */
export function reveal(referee: Referee, fight: Fight, fighters: readonly Fighter[]): void {
  const appearing = fighters.filter(({ hidden }) => hidden);
  for (const fighter of appearing) fighter.hidden = false;
  if (!appearing.length || !referee.log) return;
  closeRanks(fight, appearing);
  referee.log({
    text: `${theyDo(appearing, 'comes', 'come')} out of hiding.`,
    rule: 'hiding',
    ...seen(appearing),
  });
}
