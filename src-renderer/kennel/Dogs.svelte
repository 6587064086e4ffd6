<script lang="ts">
  import type { Dog } from '@houndmaster/rules/model/dog';
  import { perform } from '../app/actions.svelte';
  import { navigation } from '../app/navigation.svelte';
  import { campaign } from '../app/state.svelte';
  import Empty from '../ui/Empty.svelte';
  import { editParty, newDog } from './actions';
  import BulkSheet from './BulkSheet.svelte';
  import DogList from './DogList.svelte';
  import DogSheet from './sheet/DogSheet.svelte';
  import Split from './Split.svelte';

  const chosen = $derived(
    navigation.dogIds.map((id) => campaign.dogs.get(id)).filter((dog): dog is Dog => !!dog),
  );
</script>

{#if campaign.dogs.size}
  <Split>
    {#snippet list()}<DogList {chosen} />{/snippet}
    {#if chosen.length > 1}
      <BulkSheet dogs={chosen} />
    {:else}
      {#each chosen as dog (dog.id)}<DogSheet {dog} />{/each}
    {/if}
  </Split>
{:else}
  <Empty
    title="The kennel is empty"
    text="Give a whole table of players their dogs, roll one dog, or bring in a roster from a spreadsheet."
  >
    <button class="primary" onclick={editParty}>Set up a party…</button>
    <button onclick={() => newDog()}>Roll the first dog</button>
    <button onclick={() => perform('file.import')}>Import a roster…</button>
  </Empty>
{/if}
