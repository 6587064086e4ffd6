<!-- Starts a person's clock towards pack, or with `adopting` towards alpha. -->
<script lang="ts">
  import { standingOf } from '@houndmaster/rules/kennel/relations';
  import type { Id } from '@houndmaster/rules/model/fields';
  import type { Person } from '@houndmaster/rules/model/person';
  import { runAndTell } from '../app/backend.svelte';
  import { modal } from '../app/modal.svelte';
  import Dialog from '../parts/Dialog.svelte';
  import DogChoice, { dogsInPlay } from '../parts/DogChoice.svelte';
  import PersonSelect from '../parts/PersonSelect.svelte';
  import RuleTag from '../parts/RuleTag.svelte';

  let { ids: given, adopting }: { ids: Id[]; adopting: boolean } = $props();
  let ids = $derived(given);
  let picked = $state<Id | null>(null);

  const dogs = $derived(dogsInPlay(ids));
  /** A buyer has still to win the dogs over. */
  const buyerId = $derived(dogs.find((dog) => dog.bought && dog.masterId !== dog.alphaId)?.masterId ?? null);
  const personId = $derived(picked ?? buyerId);
  const standings = ({ id }: Person) => [...new Set(dogs.map((dog) => standingOf(dog, id)))].join(' or ');

  async function sellAway() {
    if (await runAndTell('dog.setStatus', { ids, status: 'sold' })) modal.close();
  }
</script>

<Dialog
  title={adopting ? 'Sell, give or adopt' : 'Befriend'}
  submit="Start the clock"
  disabled={!personId || !ids.length}
  onsubmit={() => personId && runAndTell(adopting ? 'bond.adopt' : 'bond.start', { ids, personId })}
>
  <div class="fields">
    <DogChoice bind:ids />
    <PersonSelect
      label={adopting ? 'New master' : 'Person'}
      value={personId}
      onsave={(id) => (picked = id)}
      note={standings}
    />
  </div>
  <p class="muted">
    {#if adopting}
      The new master must become a friend, then pack, and at last alpha. Making that person an owner whom the
      dog obeys is separate work: acclimate it too.
    {:else}
      Days together make a stranger a friend. When a friend is ready to be pack, you are asked.
    {/if}
    An animal that has not met the person rolls its reaction first.
    <RuleTag id={adopting ? 'adoption-rulings' : 'bond-clocks'} brief />
  </p>
  {#snippet footer()}
    {#if adopting}<button type="button" class="link" disabled={!ids.length} onclick={sellAway}>
        Sell out of the campaign
      </button>{/if}
  {/snippet}
</Dialog>
