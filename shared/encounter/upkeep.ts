import { parseDice } from '../dice/notation';
import { rollDice } from '../dice/roller';
import type { Effect } from '../model/effect';
import { byAppIfMany } from '../play/play';
import { isDying, sink } from './deaths-door';
import { endEffects } from './effects';
import { isStanding, type Fight, type Fighter, type Referee } from './fight';
import { fallText, heal, weightOf, wound } from './harm';
import { seen } from './sight';

function work(referee: Referee, fight: Fight, fighter: Fighter, effect: Effect): void {
  const { name, eachRound, heals, unseen } = effect;
  if (isDying(effect)) return sink(referee, fight, fighter, 1);
  if (!eachRound || !isStanding(fighter)) return;
  const roll = () => Math.max(0, rollDice(referee, parseDice(eachRound), `${fighter.name}: ${name}`));
  const amount = unseen || fighter.hidden ? referee.byApp(roll) : roll();
  if (!amount) return;
  referee.log?.({
    text: `${fighter.name} ${heals ? `gets ${amount} hp of healing` : `takes ${amount} damage`}${unseen ? '' : ` (${name})`}.${heals ? '' : fallText(fighter, amount)}`,
    rule: 'effects',
    ...seen(fighter),
    weight: heals ? 'hit' : weightOf(fighter, amount),
  });
  (heals ? heal : wound)(referee, fight, fighter, amount);
}

/** As a round ends, effects do their damage or healing, regenerating creatures mend, and then effects run out. */
export function upkeep(referee: Referee, fight: Fight): void {
  const { round } = fight;
  const isOver = ({ unit, until }: Effect) => unit === 'rounds' && until !== null && until <= round;
  const isWorking = ({ eachRound, since }: Effect) => !!eachRound && since !== round;
  const isDue = (effect: Effect) => isOver(effect) || isWorking(effect);
  const affected = fight.fighters.filter(
    ({ effects, figures }) => (effects.length > 0 && effects.some(isDue)) || figures.regains > 0,
  );
  if (!affected.length) return;
  byAppIfMany(
    referee,
    referee.log ? affected.filter(({ effects }) => effects.some(isWorking)).length : 0,
    () => {
      for (const fighter of affected) {
        for (const effect of fighter.effects)
          if (isWorking(effect) && !fighter.dead) work(referee, fight, fighter, effect);
        const { regains } = fighter.figures;
        if (!regains || !isStanding(fighter) || fighter.hp === fighter.maxHp) continue;
        referee.log?.({
          text: `${fighter.name}’s wounds are closing.`,
          aside: `It regains ${regains} hp.`,
          rule: 'effects',
          ...seen(fighter),
        });
        heal(referee, fight, fighter, regains);
      }
    },
  );
  endEffects(referee, fight, affected, isOver);
}
