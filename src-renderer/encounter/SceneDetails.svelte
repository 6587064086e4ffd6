<script lang="ts">
  import GmOnly from '../parts/GmOnly.svelte';
  import type { Id } from '@houndmaster/rules/model/fields';
  import { run } from '../app/backend.svelte';
  import { campaign } from '../app/state.svelte';
  import Dialog from '../parts/Dialog.svelte';
  import Select from '../ui/Select.svelte';
  import TextField from '../ui/TextField.svelte';

  let { id }: { id: Id } = $props();
  const scene = $derived(campaign.scenes.get(id));
</script>

<Dialog title="The scene">
  {#if scene}
    <TextField label="Name" value={scene.name} onsave={(name) => run('scene.edit', { id, name })} />
    <TextField
      label="Tags, which call up the dogs’ memories"
      placeholder="night, water"
      value={scene.tags.join(', ')}
      onsave={(tags) => run('scene.edit', { id, tags: tags.split(/[,;]/).filter((tag) => tag.trim()) })}
    />
    <GmOnly>
      <Select
        label="Place, for dogs that are acclimated to it"
        value={campaign.places.has(scene.placeId ?? 0) ? scene.placeId : null}
        options={[
          [null, 'On the road, or somewhere new'],
          ...Array.from(campaign.places.values(), ({ id, name }) => [id, name] as const),
        ]}
        onsave={(placeId) => run('scene.edit', { id, placeId })}
      />

      <TextField
        label="Secret notes"
        rows={4}
        value={scene.notes}
        onsave={(notes) => run('scene.edit', { id, notes })}
      />
    </GmOnly>
  {/if}
</Dialog>
