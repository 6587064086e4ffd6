import type { Traits } from '../model/vocabulary';
import { capitalised } from '../words';

export const HIGH_SCORE = 8;
export const LOW_SCORE = 3;

const high = (score: number) => score >= HIGH_SCORE;
const low = (score: number) => score <= LOW_SCORE;

/** A hint for the GM alone, so it stays out of the suggested temperament. */
export const mayThinkItselfAlpha = ({ intelligence, loyalty, aggressiveness }: Traits): boolean =>
  high(intelligence) && high(aggressiveness) && low(loyalty);

export function suggestTemperament(
  { intelligence, loyalty, aggressiveness, strength }: Traits,
  beast?: object,
): string {
  const menacing = high(aggressiveness) && high(loyalty);
  const gentleGiant = high(strength) && low(aggressiveness);
  const notes = [
    high(intelligence) && 'quick-witted, easily distracted and full of mischief',
    menacing && 'devoted to its own and a menace to strangers',
    !menacing && high(loyalty) && 'faithful past all sense',
    low(loyalty) && 'wilful and not to be relied on',
    !menacing && high(aggressiveness) && 'tense and quick to snap',
    gentleGiant && 'a big, mild soul',
    !gentleGiant && low(aggressiveness) && 'trusting and ready to play',
    !gentleGiant && high(strength) && `pushes ${beast ? 'others' : 'other dogs'} about`,
    low(strength) && 'shy of bigger things',
  ].filter(Boolean);
  return `${capitalised(notes.join('; ') || 'even-tempered and steady')}.`;
}
