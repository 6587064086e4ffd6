import type { Dog } from '../model/dog';
import { onRecord } from '../model/known';
import { roleNames, type Role } from '../model/vocabulary';
import { byAppIfMany, type Play } from '../play/play';
import { rollMissingHitDice } from './hit-dice';
import { pickQuarry } from './looks';
import { joinMastersTeam, leaveTeams } from './teams';

/** Gives dogs (already being edited) a role. They keep their hit dice and wounds, but a team is of one role. */
export function changeRole(play: Play, dogs: Dog[], role: Role): void {
  const changing = dogs.filter((dog) => dog.role !== role);
  leaveTeams(
    play,
    changing.map(({ id }) => id),
  );
  for (const dog of changing) {
    dog.role = role;
    if (role === 'hunting') dog.quarry ||= pickQuarry(play);
    if (byAppIfMany(play, changing.length, () => rollMissingHitDice(play, dog, `${dog.name}: hit die`))) {
      play.log({
        text: `${dog.name} rolls a new hit die as a ${roleNames[role]}.`,
        rule: 'role-change',
        ...onRecord(play.campaign, dog),
      });
    }
    if (!dog.bought) joinMastersTeam(play, dog);
  }
}
