<script lang="ts">
  import type { Dog } from '@houndmaster/rules/model/dog';
  import Section from '../ui/Section.svelte';
  import { planLessons } from './actions';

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
    {#await import('./DogTracks.svelte') then { default: DogTracks }}<DogTracks {dog} />{/await}
  {:else}
    <p class="muted">No lessons or clocks. Plan lessons here, then advance the calendar.</p>
  {/if}
</Section>
