<script lang="ts">
  import type { Dog } from '@houndmaster/rules/model/dog';
  import { hasGame } from '@houndmaster/rules/model/vocabulary';
  import { capitalised } from '@houndmaster/rules/words';
  import RefreshCw from '@lucide/svelte/icons/refresh-cw';
  import { run } from '../../app/backend.svelte';
  import Section from '../../parts/Section.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import NumberField from '../../ui/NumberField.svelte';
  import TextField from '../../ui/TextField.svelte';
  import LifeFields from '../LifeFields.svelte';

  let { dog }: { dog: Dog } = $props();
  const ids = $derived([dog.id]);
</script>

<Section title="Looks and temper" rule="temperament">
  {#each ['description', 'temperament'] as const as field (field)}
    <div class="row">
      <TextField
        label={capitalised(field)}
        rows={2}
        class="grow prose"
        value={dog[field]}
        onsave={(text) => run('dog.edit', { ids, [field]: text })}
      />
      <IconButton
        icon={RefreshCw}
        label="Suggest a {field}"
        repeats
        onclick={() => run('dog.suggest', { id: dog.id, field })}
      />
    </div>
  {/each}
  <div class="row"><LifeFields dogs={[dog]} /></div>
  <div class="row">
    <NumberField
      label={dog.stage === 'pup' || dog.stage === 'young' ? 'Hands tall when grown' : 'Hands tall'}
      min={1}
      value={dog.hands}
      onsave={(hands) => run('dog.edit', { ids, hands })}
    />
    <NumberField
      label="Shipping, gp"
      min={0}
      value={dog.shipping}
      onsave={(shipping) => run('dog.edit', { ids, shipping })}
    />
    {#if hasGame(dog.role)}<TextField
        label="Its game"
        class="grow"
        placeholder="What it hunts, such as deer"
        value={dog.quarry}
        onsave={(quarry) => run('dog.edit', { ids, quarry })}
      />{/if}
  </div>
</Section>

<style>
  div :global(.prose) {
    flex: none;
  }
</style>
