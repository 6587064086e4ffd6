<!-- How a fight came out. -->
<script lang="ts">
  import { groupedBy } from '@houndmaster/rules/grouped';
  import {
    deedsText,
    experienceText,
    fateOf,
    memoryOf,
    sharers,
    veterans,
  } from '@houndmaster/rules/encounter/aftermath';
  import type { Fighter } from '@houndmaster/rules/encounter/fight';
  import { troopName } from '@houndmaster/rules/encounter/morale';
  import { count, figure, listed } from '@houndmaster/rules/words';
  import RuleTag from '../parts/RuleTag.svelte';
  import type { Board } from './board.svelte';
  import MemoryOffer from './MemoryOffer.svelte';

  const MOST_DOGS = 24;

  let { board }: { board: Board } = $props();
  const { fight, scene } = $derived(board);
  const dogs = $derived(veterans(fight));
  const lost = $derived(
    fight.sides.party.filter((ally) => fateOf(ally) && !dogs.some((hound) => hound === ally)),
  );

  function endOf({ hp, fled, surrendered, sway }: Fighter): string {
    if (!hp) return 'down';
    if (fled) return surrendered ? 'surrendered' : 'fled';
    return sway.helpless ? 'helpless' : 'still standing';
  }

  /** "5 Kobolds down", by band and fate. */
  const outcomes = $derived.by(() => {
    const foes = fight.fighters.filter(({ ownSide, hidden }) => ownSide === 'foes' && !hidden);
    return Array.from(
      groupedBy(foes, (foe) => `${endOf(foe)} ${foe.bandId ?? foe.id}`).values(),
      (kind) =>
        `${kind.length > 1 ? `${figure(kind.length)} ` : ''}${troopName(kind)} ${endOf(kind[0] as Fighter)}`,
    );
  });
</script>

<div class="grow stack scroll aftermath" role="group" aria-label="Summary">
  <h2>
    {scene.result ? experienceText(scene.result.xp, sharers(fight).length) : 'The fight is over'}
    <RuleTag id="experience-rulings" brief />
  </h2>
  <p class="small">{outcomes.length ? `${listed(outcomes, 12)}.` : 'There were no foes.'}</p>
  {#if lost.length}<p class="caution small">
      {listed(
        lost.map((ally) => `${ally.name} ${fateOf(ally)}`),
        12,
      )}.
    </p>{/if}
  {#each dogs.slice(0, MOST_DOGS) as hound (hound.id)}
    <MemoryOffer {scene} dog={hound} offered={memoryOf(fight, hound)}>
      <span class="muted small">{deedsText(hound) || 'no hit and no wound'}</span>
      {#if fateOf(hound)}<span class="badge alarm">{fateOf(hound)}</span>{/if}
    </MemoryOffer>
  {/each}
  {#if dogs.length > MOST_DOGS}<p class="muted small">
      And {count(dogs.length - MOST_DOGS, 'more dog')}, each with a line in the log.
    </p>{/if}
</div>

<style>
  .aftermath {
    gap: var(--gap-1);
    padding: var(--gap-2) var(--gap-3);
  }

  h2 {
    color: var(--accent);
  }
</style>
