// Special attacks and spells: who must save, and what a failure brings.
import { parseDice } from '../dice/notation';
import { faceToSave, rollSave, saveWords } from '../kennel/saves';
import { usualSpecials } from '../model/ordinary';
import type { Threat } from '../model/scene';
import type { Special } from '../model/stat-block';
import { rollHandful } from '../play/play';
import { presetNamed } from '../ruleset/effect-list';
import { signed } from '../words';
import { afflict, isImmune, isImmuneTo } from './effects';
import type { Fight, Fighter, Referee } from './fight';
import { fallText, kill, weightOf, wound } from './harm';
import { ifOddsKnown, seen } from './sight';

export const faceToResist = (
  { figures, sway }: Fighter,
  { save, modifier }: Pick<Threat, 'save' | 'modifier'>,
): number => faceToSave(figures.saves, save ?? 'death', modifier + sway.saves);

/** The effect that it brings, if it brings nothing else. */
const onlyEffectOf = ({ ruleset }: Fight, { damage, deadly, effect }: Special) =>
  !damage && !deadly && effect ? presetNamed(ruleset, effect) : undefined;

/** It could bring nothing that the victim does not have already. */
export const isMoot = (fight: Fight, { effects }: Fighter, threat: Special): boolean =>
  effects.some(({ name }) => name === onlyEffectOf(fight, threat)?.name);

function leaveToGm(fight: Fight, victim: Fighter, threat: Threat): void {
  victim.threats = [...victim.threats, threat];
  fight.halted = true;
}

/** `passed` is undefined where there was no save to make. */
export function suffer(
  referee: Referee,
  fight: Fight,
  victim: Fighter,
  threat: Threat,
  passed?: boolean,
): void {
  const { name, effect, onPass, deadly, level } = threat;
  const share = !passed || onPass === 'full' ? 1 : onPass === 'half' ? 0.5 : 0;
  const dice = share && threat.damage && parseDice(threat.damage);
  const rolled = dice ? rollHandful(referee, dice, `${victim.name}: damage from ${name}`) : 0;
  const damage = Math.max(0, Math.floor(rolled * share));
  if (referee.log && (passed !== undefined || damage || !effect)) {
    const deed = passed === undefined ? `suffers ${name}` : saveWords(passed, name);
    referee.log({
      text: `${victim.name} ${deed}${damage ? `, and takes ${damage} damage` : ''}.${fallText(victim, damage)}`,
      rule: 'saving-throws',
      ...seen(victim),
      weight: passed && !damage ? 'miss' : weightOf(victim, damage),
    });
  }
  if (damage) wound(referee, fight, victim, damage);
  if (passed || !victim.hp) return;
  const preset = effect && presetNamed(fight.ruleset, effect);
  if (preset && !isImmuneTo(victim, preset)) afflict(referee, fight, [victim], preset, level);
  if (victim.threats.length) victim.threats = victim.threats.filter((other) => !isMoot(fight, victim, other));
  // A forecast has nobody to ask, and takes the worst.
  if (deadly && referee.log) leaveToGm(fight, victim, { ...threat, failed: true });
  else if (deadly) kill(referee, fight, victim);
}

export function resist(referee: Referee, fight: Fight, victim: Fighter, threat: Threat): void {
  const why = `${victim.name}: save against ${threat.name}`;
  const roll = () => rollSave(referee, faceToResist(victim, threat), why, referee.log && ifOddsKnown(victim));
  suffer(referee, fight, victim, threat, victim.hidden ? referee.byApp(roll) : roll());
}

/** A player's character is left to its player while it stands. Anyone else saves at once. */
export function threaten(referee: Referee, fight: Fight, victim: Fighter, threat: Threat): void {
  const { name, save, modifier } = threat;
  if (isMoot(fight, victim, threat)) return;
  const only = onlyEffectOf(fight, threat);
  if (isImmune(victim, name) || (only && isImmuneTo(victim, only)))
    return referee.log?.({
      text: `${victim.name} is unaffected by ${name}.`,
      rule: 'special-attacks',
      ...seen(victim),
      weight: 'miss',
    });
  if (!save) return suffer(referee, fight, victim, threat);
  if (victim.kind !== 'character' || !victim.hp || fight.autoParty || !referee.log)
    return resist(referee, fight, victim, threat);
  // "Poison (death)" would read as the outcome, and its kind of save goes without saying.
  const kind = name === save || name in usualSpecials ? '' : ` (as against ${save})`;
  const text = `${victim.name} must save against ${name}${kind}${modifier ? `, at ${signed(modifier)}` : ''}.`;
  referee.log({ text, rule: 'who-saves', ...seen(victim), weight: 'hit' });
  leaveToGm(fight, victim, threat);
}

/** What a hit brings besides its damage. */
export function afterHit(
  referee: Referee,
  fight: Fight,
  attacker: Fighter,
  victim: Fighter,
  threat: Threat,
): void {
  const { oneIn, name } = threat;
  if (!victim.hp) return;
  if (oneIn > 1 && referee.byApp(() => referee.roll(oneIn, `${attacker.name}: carries ${name}`, [1])) > 1)
    return referee.log?.({
      text: `${attacker.name}’s hit carries no ${name}.`,
      rule: 'special-attacks',
      audience: 'gm',
      weight: 'miss',
    });
  threaten(referee, fight, victim, threat);
}
