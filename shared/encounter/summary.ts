import { count } from '../words';
import { namesOf, type Fighter, type Referee } from './fight';
import { seen } from './sight';

/** Gathers the blows on one victim into one journal line, so that a horde's round can be read. */
export class Summary {
  private victim: Fighter | null = null;
  private attackers: Fighter[] = [];
  private hits = 0;
  private damage = 0;
  private reminders = new Set<string>();

  constructor(private readonly referee: Referee) {}

  /** Writes the line so far, unless the next blow is at the same victim. Call it before that blow's dice. */
  turnTo(next: Fighter | null, falls = false): void {
    const { victim, attackers, hits, damage, reminders } = this;
    if (victim === next) return;
    if (victim && attackers.length) {
      const outcome = hits ? `${count(hits, 'hit')} for ${damage}` : 'no hit';
      this.referee.log?.({
        text: `${victim.name}, attacked by ${namesOf([...new Set(attackers)])}: ${outcome}${falls ? ', and down' : ''}.`,
        ...(reminders.size ? { aside: [...reminders].join('; ') } : {}),
        rule: 'attack-roll',
        ...seen(victim, attackers),
        weight: falls ? 'fall' : hits ? 'hit' : 'miss',
      });
    }
    this.victim = next;
    this.attackers = [];
    this.hits = this.damage = 0;
    reminders.clear();
  }

  add(attacker: Fighter, hits: number, damage: number): void {
    this.attackers.push(attacker);
    this.hits += hits;
    this.damage += damage;
    if (hits && attacker.figures.onHit) this.reminders.add(attacker.figures.onHit);
  }
}
