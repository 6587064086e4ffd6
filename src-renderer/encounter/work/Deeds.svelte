<script lang="ts">
  import { count } from '@houndmaster/rules/words';
  import type { Field } from '@houndmaster/rules/work/field';
  import { deedsOf } from '@houndmaster/rules/work/records';
  import MemoryOffer from '../MemoryOffer.svelte';

  const MOST_DOGS = 24;

  let { field }: { field: Field } = $props();
  const deeds = $derived(deedsOf(field));
</script>

<div class="deeds" role="group" aria-label="Summary">
  {#each deeds.slice(0, MOST_DOGS) as { dog, memory } (dog.id)}
    <MemoryOffer scene={field.scene} {dog} offered={memory} />
  {/each}
  {#if deeds.length > MOST_DOGS}
    <p class="muted small">
      And {count(deeds.length - MOST_DOGS, 'more dog')}, each with a line in its record.
    </p>
  {/if}
</div>

<style>
  .deeds {
    display: grid;
    gap: var(--gap-1);
  }
</style>
