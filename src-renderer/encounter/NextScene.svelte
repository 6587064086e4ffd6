<!-- Where to go from a scene that is over. -->
<script lang="ts">
  import { perform } from '../app/actions.svelte';
  import { campaign } from '../app/state.svelte';
  import { chosenScene } from './chosen-scene.svelte';

  const next = $derived([...campaign.scenes.values()].find(({ stage }) => stage === 'prepared'));
</script>

<button class={{ primary: !next }} onclick={() => perform('encounter.new')}>
  New scene <kbd>Shift+N</kbd>
</button>
{#if next}
  <button class="primary" onclick={() => chosenScene.choose(next.id)}>
    <span class="clip">Next scene: {next.name}</span>
  </button>
{/if}

<style>
  span {
    max-width: 16rem;
  }
</style>
