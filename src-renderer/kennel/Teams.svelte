<script lang="ts">
  import { teamControl } from '@houndmaster/rules/kennel/handlers';
  import { VList } from 'virtua/svelte';
  import { navigation } from '../app/navigation.svelte';
  import { campaign } from '../app/state.svelte';
  import Empty from '../ui/Empty.svelte';
  import TeamCard from './TeamCard.svelte';

  const controls = $derived(teamControl(campaign).sort((a, b) => a.team.id - b.team.id));
</script>

{#if controls.length}
  <div class="grow">
    <VList data={controls} getKey={({ team }) => team.id}>
      {#snippet children(control)}<div class="slot"><TeamCard {control} /></div>{/snippet}
    </VList>
  </div>
{:else}
  <Empty
    title="No teams yet"
    text="Make a dog’s master a handler of its role, and they form a team. Or choose dogs and give them a new team."
    dog="mastiff"
  >
    <button onclick={() => (navigation.kennelTab = 'people')}>Go to People</button>
    <button onclick={() => (navigation.kennelTab = 'dogs')}>Go to Dogs</button>
  </Empty>
{/if}

<style>
  .grow {
    min-height: 0;
  }

  .slot {
    padding: var(--gap-3) max(var(--gap-5), 50% - 30rem) 0;
  }
</style>
