<!-- What there is to know of a creature, or of several of one band. -->
<script lang="ts">
  import { thac0Of, type Fighter } from '@houndmaster/rules/encounter/fight';
  import { shownThac0, thac0Label } from '@houndmaster/rules/kennel/armour';
  import { saveNames } from '@houndmaster/rules/kennel/stats';
  import { attacksText, moraleText } from '@houndmaster/rules/ruleset/figure-words';
  import { listed } from '@houndmaster/rules/words';
  import { campaign } from '../app/state.svelte';
  import type { Board } from './board.svelte';

  let { board, fighter }: { board: Board; fighter: Fighter } = $props();
  const { ruleset } = $derived(campaign);
  const { figures, sway, troop } = $derived(fighter);
  const { blows, shots, saves, immune, regains, onHit } = $derived(figures);
  const notes = $derived(board.scene.bands.find(({ id }) => id === fighter.bandId)?.notes);
  const summary = $derived(
    [
      `${thac0Label(ruleset)} ${shownThac0(thac0Of(fighter), ruleset)}`,
      attacksText([...blows, ...shots]),
      `move ${Math.max(0, figures.move + sway.move)}`,
      fighter.bandId || troop ? moraleText(troop?.morale ?? figures.morale) : '',
      immune.length ? `immune to ${listed(immune)}` : '',
      regains ? `regains ${regains} hp a round` : '',
    ].filter(Boolean),
  );
  const savesText = $derived(saves.map((save) => save - sway.saves));
</script>

<p class="muted small">
  {summary.join(' · ')} ·
  <span title={saveNames.map((name, index) => `${name} ${savesText[index]}`).join(', ')}>
    saves {savesText.join('/')}
  </span>
  {#if onHit || notes}<em>{[onHit && `On a hit: ${onHit}`, notes].filter(Boolean).join(' ')}</em>{/if}
</p>

<style>
  em {
    color: var(--ink);
  }
</style>
