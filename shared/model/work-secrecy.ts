// What the players may see of a trail, a chase, a hunt or a journey. It is part of the table in `secrecy.ts`.
import { allShown, secret, shown, type Classified } from './classify';
import type { Runner, Work } from './work';

export const freshRunner = (): Runner => ({ push: false, hazard: false, pushed: 0, blown: false });

/** The hours so far, or those of the legs, would tell of a false trail. */
const isOver = ({ outcome }: Work) => outcome !== null;

export const workSecrecy: Classified<Work> = {
  // prettier-ignore
  fields: {
    kind: shown, leadId: shown, outIds: shown, outcome: shown, quarry: shown,
    fight: { fields: { alert: shown, quarryId: shown } },
    at: shown, fails: shown, ledById: shown, hasScent: shown, hours: secret(0, isOver),
    legs: { standIn: (work) => (work.kind === 'trail' ? work.legs.slice(0, work.at + 1).map(({ ground }) => ({ ground, hours: 1 })) : []) },
    ageHours: secret(0), rainHours: secret(0), strong: secret(null), hidesScent: secret(false),
    other: secret(0), safeAfter: secret(null),
    fleeing: shown, startGap: shown, foesMove: secret(0), sprints: secret(false),
    run: { fields: { gaps: shown, party: allShown, foes: { standIn: freshRunner } } },
    game: allShown, plenty: secret('usual'), step: shown, checks: shown, food: shown, bag: shown, runnerIds: shown,
    miles: shown, riders: shown, cargo: shown, snow: shown, forced: shown,
    covered: shown, days: shown, rations: shown, forcedDays: shown,
  },
};
