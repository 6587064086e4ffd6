<script lang="ts">
  import { openBreeds } from '@houndmaster/rules/kennel/breeds';
  import type { DogType } from '@houndmaster/rules/model/vocabulary';
  import { campaign } from '../app/state.svelte';
  import Select from '../ui/Select.svelte';

  /** `blank` is the words for no breed in particular. */
  let {
    type,
    value = $bindable(),
    blank,
    onsave,
  }: { type?: DogType; value: string; blank: string; onsave?(breed: string): unknown } = $props();
  const breeds = $derived(new Set(['', ...(type ? openBreeds(type, campaign.ruleset) : []), value]));
</script>

<Select
  label="Breed"
  bind:value
  {onsave}
  options={Array.from(breeds, (breed) => [breed, breed || blank] as const)}
/>
