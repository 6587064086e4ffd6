<script lang="ts">
  import type { Dog } from '@houndmaster/rules/model/dog';
  import Section from '../../parts/Section.svelte';
  import { planLessons } from '../../training/actions';

  let { dog }: { dog: Dog } = $props();
  const busy = $derived(dog.lessons.length > 0 || dog.clocks.some(({ kind }) => kind !== 'late-master'));
</script>

<Section title="Training" rule="lesson-length">
  {#snippet tools()}
    <button class="small" disabled={dog.status !== 'active'} onclick={() => planLessons([dog.id])}>
      Plan lessons…
    </button>
  {/snippet}
  {#if busy}
    {#await import('./Tracks.svelte') then { default: Tracks }}<Tracks {dog} />{/await}
  {:else}
    <p class="muted">It has no lessons. Plan some, then advance the calendar.</p>
  {/if}
</Section>
