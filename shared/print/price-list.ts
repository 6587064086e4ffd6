import { askingPrice } from '../kennel/price';
import { schoolingOf } from '../kennel/schooling';
import type { Campaign } from '../model/campaign';
import type { Market } from '../model/market';
import { capitalised, figure } from '../words';
import { cardOf, namesIn, type Card } from './card';
import { figuresText, traitsText } from './card-words';
import type { Passage } from './flow';

/** A dog for sale. */
export interface Lot {
  card: Card;
  price: string;
  passages: Passage[];
}

/** It is written from the dogs' cards, so there is no flaw in it. */
export const priceList = (campaign: Campaign, { stock }: Market): Lot[] =>
  stock.map((dog) => {
    const card = cardOf(campaign, dog, new Map());
    const [skills, schooling] = [namesIn(card.skills), schoolingOf(dog)];
    return {
      card,
      price: `${figure(askingPrice(dog, campaign.ruleset))} gp`,
      passages: [
        { label: '', text: `${card.life && `${card.life}. `}${card.description}`, voice: 'aside' },
        { label: '', text: `${figuresText(card.statistics)} · ${traitsText(card)}` },
        {
          label: '',
          text: `${schooling === 'green' ? 'Untrained' : capitalised(schooling)}. ${skills && `It knows ${skills}.`}`,
        },
      ],
    };
  });
