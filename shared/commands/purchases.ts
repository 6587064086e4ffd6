import * as z from 'zod';
import { bondWithBuyer } from '../bonds/buyer';
import { dogNameSource, personNameSource } from '../kennel/names';
import { createDog } from '../kennel/new-dog';
import { createPerson } from '../kennel/people';
import { priceOf } from '../kennel/price';
import { teamName } from '../kennel/team-names';
import { createTeam } from '../kennel/teams';
import { checkDogLimit, limits } from '../limits';
import { between, gold, id, role, text } from '../model/fields';
import { ifKnown } from '../model/known';
import { roleNames, schoolingIds, typeIds, type HandledRole } from '../model/vocabulary';
import { command, type Play } from '../play/play';
import { rowOf } from '../play/state';
import { count, figure } from '../words';
import { requireHandler } from './teams';

function hireHandlers(play: Play, role: HandledRole, dogIds: number[], revealed: boolean): void {
  const nextName = personNameSource(play);
  const size = Math.max(1, play.campaign.ruleset.roles[role].dogsPerHandler);
  for (let first = 0; first < dogIds.length; first += size) {
    const hireling = createPerson(play, {
      name: nextName(),
      kind: 'hireling',
      party: false,
      revealed,
      handles: [role],
      hp: 4,
    });
    createTeam(play, { role, handlerId: hireling.id, dogIds: dogIds.slice(first, first + size) });
  }
}

export const purchaseCommands = {
  'dog.buy': command({
    input: z.object({
      count: between(1, limits.dogs),
      role,
      type: z.enum(typeIds).default('mongrel'),
      breed: text.optional(),
      shipping: gold.default(0),
      schooling: z.enum(schoolingIds).default('green'),
      /** Names them "Rex 1", "Rex 2" and so on. */
      stem: text.trim().optional(),
      buyerId: id.nullable().default(null),
      handler: z
        .union([id, z.literal('hire')])
        .nullable()
        .default(null),
    }),
    run(play, { stem, buyerId, handler, ...purchase }) {
      const { campaign } = play;
      const { role, type, breed, shipping, schooling } = purchase;
      checkDogLimit(campaign.dogs.size + purchase.count);
      const buyer = buyerId === null ? undefined : rowOf(campaign, 'people', buyerId);
      const handlerId = handler === 'hire' ? null : handler;
      if (handlerId) requireHandler(play, handlerId, role);

      const nextName = dogNameSource(play, stem);
      const bought = Array.from({ length: purchase.count }, () =>
        createDog(play, {
          name: nextName(),
          role,
          type,
          breed,
          shipping,
          schooling,
          masterId: buyerId,
          handlerId,
          bought: true,
        }),
      );
      const ids = bought.map(({ id }) => id);
      const audience = ifKnown(campaign, bought);
      if (handler === 'hire' && role !== 'none') hireHandlers(play, role, ids, audience === 'players');
      else
        createTeam(play, {
          name: handlerId ? undefined : teamName(role, buyer?.name ?? ''),
          role,
          handlerId,
          dogIds: [...ids],
        });

      const dogs = count(purchase.count, role === 'none' ? 'dog' : roleNames[role]);
      const gold = bought.reduce((sum, dog) => sum + priceOf(dog, campaign.ruleset), 0);
      play.log({
        text: `${buyer?.name ?? 'The party'} buys ${dogs} for ${figure(gold)} gp.`,
        rule: 'price',
        audience,
      });
      if (buyer && !buyer.dead) bondWithBuyer(play, bought, buyer);
      return { label: `Buy ${dogs}`, audience, ids, gold };
    },
  }),
};
