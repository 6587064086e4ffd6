import * as z from 'zod';
import { parseDice } from '../dice/notation';
import { rollDice } from '../dice/roller';
import { baseOf } from '../kennel/base-figures';
import { beastFrom } from '../kennel/beasts';
import { dogNameSource } from '../kennel/names';
import { createDog } from '../kennel/new-dog';
import { NO_DAMAGE, statsOf } from '../kennel/stats';
import { setTraitRoll } from '../kennel/traits';
import { checkDogLimit } from '../limits';
import type { Dog } from '../model/dog';
import { id, name, role } from '../model/fields';
import { ifKnown } from '../model/known';
import { wildness } from '../model/life';
import type { Person } from '../model/person';
import { statBlockSchema } from '../model/stat-block';
import { byAppIfMany, command, type Play } from '../play/play';
import { rowOf } from '../play/state';
import { refuse } from '../refusal';

const MOST_HIT_DICE = 20;

/** One blow of its main attack. Returns what came of it, in words that follow its name. */
function strike(play: Play, dog: Dog, trainer: Person): string {
  const { thac0, damage, muzzled } = statsOf(dog, play.campaign.ruleset);
  if (muzzled || damage === NO_DAMAGE) return `can do ${trainer.name} no harm`;
  const face = play.roll(20, `${dog.name}: attack ${trainer.name}`);
  if (face === 1 || (face < 20 && face < thac0 - trainer.ac)) return `misses ${trainer.name}`;
  const amount = Math.max(1, rollDice(play, parseDice(damage), `${dog.name}: damage`));
  trainer.wounds = Math.max(trainer.wounds, Math.min(trainer.hp, trainer.wounds + amount));
  return `hits ${trainer.name} for ${amount}`;
}

export const beastCommands = {
  'beast.create': command({
    input: z.object({
      foe: statBlockSchema,
      wildness: wildness.optional(),
      name: name.optional(),
      role: role.default('none'),
      masterId: id.nullable().default(null),
    }),
    tableDice: true,
    run(play, { foe, wildness, name, role, masterId }) {
      const { campaign } = play;
      checkDogLimit(campaign.dogs.size + 1);
      if (masterId) rowOf(campaign, 'people', masterId);
      const beast = beastFrom(foe, wildness);
      const { count, sides } = baseOf({ role, beast }, campaign.ruleset).dice;
      if (count > MOST_HIT_DICE || sides > 100)
        refuse(`A beast of the kennel has at most ${MOST_HIT_DICE} hit dice, of at most 100 sides.`);
      const dog = byAppIfMany(play, count, () =>
        createDog(play, { name: name ?? dogNameSource(play)(), beast, role, masterId }),
      );
      return { label: `Add ${dog.name}`, audience: ifKnown(campaign, dog), id: dog.id };
    },
  }),

  'beast.edit': command({
    input: z.object({ id, species: name.optional(), wildness: wildness.optional() }),
    run(play, { id, species, wildness }) {
      const dog = play.edit('dogs', id);
      const beast = dog.beast ?? refuse(`${dog.name} is a dog.`);
      Object.assign(beast, { species: species ?? beast.species, wildness: wildness ?? beast.wildness });
      setTraitRoll(dog, 'loyalty', dog.rolls.loyalty, play.campaign.ruleset);
      return { label: `Edit ${dog.name}`, audience: ifKnown(play.campaign, dog) };
    },
  }),

  /** Settles one time that it has turned on a trainer. */
  'beast.turn': command({
    input: z.object({ id, personId: id, waived: z.boolean() }),
    tableDice: true,
    run(play, { id, personId, waived }) {
      const dog = play.edit('dogs', id);
      const at = dog.turnedOnIds?.indexOf(personId) ?? -1;
      if (at < 0) refuse('That has been settled.');
      const trainer = play.edit('people', personId);
      dog.turnedOnIds?.splice(at, 1);
      if (!dog.turnedOnIds?.length) delete dog.turnedOnIds;
      const audience = ifKnown(play.campaign, dog, trainer);
      if (waived) return { label: `Waive ${dog.name}’s attack on ${trainer.name}`, audience };
      const label = `${dog.name} ${strike(play, dog, trainer)}`;
      play.log({ text: `${label}.`, rule: 'turning', dogId: id, audience });
      return { label, audience };
    },
  }),
};
