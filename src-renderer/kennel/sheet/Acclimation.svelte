<script lang="ts">
  import type { Dog } from '@houndmaster/rules/model/dog';
  import X from '@lucide/svelte/icons/x';
  import { run } from '../../app/backend.svelte';
  import { campaign } from '../../app/state.svelte';
  import PersonSelect from '../../parts/PersonSelect.svelte';
  import AddForm from '../../ui/AddForm.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import TextField from '../../ui/TextField.svelte';

  let { dog }: { dog: Dog } = $props();
  const places = $derived([...campaign.places.values()]);

  const setAtHome = (id: number, acclimated: boolean) =>
    run('dog.setAcclimated', { ids: [dog.id], to: 'places', id, acclimated });

  async function addPlace(name: string) {
    const place = await run('place.add', { name });
    return place && setAtHome(place.id, true);
  }
</script>

<div class="row wrap">
  <span class="muted small">Acclimated to places:</span>
  {#each places.filter(({ id }) => dog.placeIds.includes(id)) as { id, name } (id)}
    <span class="row place">
      <TextField
        label="Place {name}"
        bare
        class="quiet"
        value={name}
        onsave={(name) => run('place.rename', { id, name })}
      /><IconButton icon={X} label="No longer acclimated to {name}" onclick={() => setAtHome(id, false)} />
    </span>
  {/each}
  <AddForm label="A place it is acclimated to" placeholder="Name a place" list="places" onadd={addPlace} />
  <datalist id="places">
    {#each places as { id, name } (id)}<option value={name}></option>{/each}
  </datalist>
  <span class="grow"></span>
  <PersonSelect
    label="Add a friend"
    bare
    value={null}
    nobody="Add a friend…"
    onsave={(personId) => personId && run('dog.setStanding', { ids: [dog.id], personId, standing: 'friend' })}
  />
</div>

<style>
  .place {
    gap: 0;
  }
</style>
