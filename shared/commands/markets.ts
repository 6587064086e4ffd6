import * as z from 'zod';
import { playersIf } from '../audience';
import { bondWithBuyer } from '../bonds/buyer';
import { rollStock } from '../kennel/market';
import { livingPerson } from '../kennel/people';
import { askingPrice } from '../kennel/price';
import { joinMastersTeam } from '../kennel/teams';
import { checkDogLimit } from '../limits';
import type { Dog } from '../model/dog';
import { gold, id, name, type Id } from '../model/fields';
import { onRecord } from '../model/known';
import type { Market } from '../model/market';
import { newUid } from '../model/uid';
import { settlementIds } from '../model/vocabulary';
import { assignGiven, command } from '../play/play';
import { rowOf } from '../play/state';
import { refuse } from '../refusal';
import { capitalised, count, figure } from '../words';
import { restage } from '../kennel/age';

const forSale = ({ stock }: Market, dogId: Id): Dog =>
  stock.find(({ id }) => id === dogId) ?? refuse('That dog is no longer for sale.');

export const marketCommands = {
  /** One that is rolled while the players look on is known to them. */
  'market.roll': command({
    input: z.object({ settlement: z.enum(settlementIds), name: name.optional() }),
    run(play, { settlement, name = `${capitalised(settlement)} market` }) {
      const { campaign, secretsHidden: revealed } = play;
      const market = play.add('markets', (id) => ({ id, name, day: campaign.info.day, revealed, stock: [] }));
      market.stock = rollStock(play, settlement);
      play.log({
        text: `${name} has ${count(market.stock.length, 'dog')} for sale.`,
        rule: 'market',
        audience: 'gm',
      });
      return { label: `Roll a ${settlement} market`, audience: playersIf(revealed), id: market.id };
    },
  }),

  'market.edit': command({
    input: z.object({ id, name: name.optional(), revealed: z.boolean().optional() }),
    run(play, { id, ...fields }) {
      const market = play.edit('markets', id);
      const [label, wasKnown] = [`Edit ${market.name}`, market.revealed];
      assignGiven(market, fields);
      return { label, audience: playersIf(wasKnown && market.revealed) };
    },
  }),

  'market.setPrice': command({
    input: z.object({ id, dogId: id, price: gold }),
    run(play, { id, dogId, price }) {
      const market = play.edit('markets', id);
      const dog = forSale(market, dogId);
      dog.overrides.price = price;
      return { label: `Set the price of ${dog.name}`, audience: playersIf(market.revealed) };
    },
  }),

  'market.buy': command({
    input: z.object({ id, dogId: id, buyerId: id }),
    run(play, { id, dogId, buyerId }) {
      const { campaign } = play;
      checkDogLimit(campaign.dogs.size + 1);
      const [market, buyer] = [play.edit('markets', id), livingPerson(campaign, buyerId)];
      const sold = forSale(market, dogId);
      market.stock = market.stock.filter((dog) => dog !== sold);
      const dog = play.add('dogs', (id) => ({
        ...sold,
        id,
        uid: newUid(campaign, id, [sold.name, sold.traits]),
        statusDay: campaign.info.day,
        revealed: false,
        masterId: buyerId,
        overrides: { ...sold.overrides },
      }));
      const paid = askingPrice(dog, campaign.ruleset);

      restage(dog, campaign);
      joinMastersTeam(play, dog);
      const record = onRecord(campaign, dog);
      play.log({ text: `${buyer.name} buys ${dog.name} for ${figure(paid)} gp.`, rule: 'market', ...record });
      bondWithBuyer(play, [dog], buyer);
      return { label: `Buy ${dog.name} for ${figure(paid)} gp`, audience: record.audience, id: dog.id };
    },
  }),

  'market.remove': command({
    input: z.object({ id }),
    run(play, { id }) {
      const { name, revealed } = rowOf(play.campaign, 'markets', id);
      play.remove('markets', id);
      return { label: `Remove ${name}`, audience: playersIf(revealed) };
    },
  }),
};
