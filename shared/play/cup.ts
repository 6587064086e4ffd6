import { refuse } from '../refusal';
import { limits } from '../limits';
import { figure } from '../words';
import { type Audience } from '../audience';
import type { DiceStream } from '../dice/stream';
import type { Roll } from '../model/journal';

/** A die that the GM is asked to roll. */
export type Question = Omit<Roll, 'face' | 'table'>;

/** A die already settled. It is matched to the next roll of the same name and size; a null face is the app's to roll. */
export interface Answer {
  sides: number;
  why: string;
  face: number | null;
  /** The app rolled this face when the action first ran. */
  app?: true;
}

export class DieNeeded extends Error {
  constructor(readonly question: Question) {
    super(question.why);
  }
}

const keyOf = ({ sides, why }: { sides: number; why: string }) => `${sides} ${why}`;

/** The dice of one run of a command: answers first, then the GM with table dice, then the app. */
export class Cup {
  private readonly answers = new Map<string, Answer[]>();
  private unreported: Roll[] = [];
  private asking: boolean;
  private rolled = 0;

  constructor(
    private readonly stream: DiceStream,
    { answers = [], ask = false }: { answers?: readonly Answer[]; ask?: boolean },
  ) {
    this.asking = ask;
    for (const answer of answers) {
      const same = this.answers.get(keyOf(answer));
      if (same) same.push(answer);
      else this.answers.set(keyOf(answer), [answer]);
    }
  }

  roll = (sides: number, why: string, good?: readonly number[], goodFor?: Audience): number => {
    if (++this.rolled > limits.diceInAction)
      refuse(`One action rolls at most ${figure(limits.diceInAction)} dice. Play it in smaller parts.`);
    const roll: Roll = { sides, why, face: 0 };
    if (good) roll.good = good;
    if (goodFor) roll.goodFor = goodFor;
    const answer = this.answers.size ? this.answers.get(keyOf(roll))?.shift() : undefined;
    if (!answer && this.asking && sides > 1) {
      const { face, ...question } = roll;
      throw new DieNeeded(question);
    }
    // The stream moves on whoever rolls, so that overruling one die leaves the app's other dice alone.
    const rolled = this.stream.next(sides);
    roll.face = answer?.face ?? rolled;
    if (answer?.face && !answer.app) roll.table = true;
    this.unreported.push(roll);
    return roll.face;
  };

  pick = <Item>(items: readonly Item[]): Item => items[this.stream.next(items.length) - 1] as Item;

  byApp = <Result>(work: () => Result): Result => {
    const wasAsking = this.asking;
    this.asking = false;
    try {
      return work();
    } finally {
      this.asking = wasAsking;
    }
  };

  /** Hands over the dice rolled since it was last called. */
  takeRolls(): Roll[] {
    const rolls = this.unreported;
    this.unreported = [];
    return rolls;
  }
}
