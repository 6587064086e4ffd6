import { shownFigure, shownThac0, thac0Label } from '@houndmaster/rules/kennel/armour';
import type { StatBlock } from '@houndmaster/rules/model/stat-block';
import { attacksText, classText } from '@houndmaster/rules/ruleset/figure-words';
import { derivedFigures } from '@houndmaster/rules/ruleset/figures';
import { campaign } from '../app/state.svelte';

/** A kind of foe in one line. */
export function foeText(block: StatBlock): string {
  const { ruleset } = campaign;
  const { thac0 } = derivedFigures(block, ruleset);
  return `AC ${shownFigure(block.ac, ruleset)}, ${classText(block)}, ${thac0Label(ruleset)} ${shownThac0(thac0, ruleset)}, ${attacksText(block.attacks)}`;
}
