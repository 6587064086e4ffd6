<script lang="ts">
  import { type Id } from '@houndmaster/rules/model/fields';
  import type { Dog, Memory } from '@houndmaster/rules/model/dog';
  import X from '@lucide/svelte/icons/x';
  import { run } from '../../app/backend.svelte';
  import DateField from '../../parts/DateField.svelte';
  import Section from '../../parts/Section.svelte';
  import AddForm from '../../ui/AddForm.svelte';
  import Check from '../../ui/Check.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import TextField from '../../ui/TextField.svelte';

  let { dog }: { dog: Dog } = $props();

  const edit = (memoryId: Id, fields: Partial<Memory>) =>
    run('memory.edit', { id: dog.id, memoryId, ...fields });
  const splitTags = (text: string) =>
    text
      .split(/[,;]/)
      .map((tag) => tag.trim())
      .filter(Boolean);
</script>

<Section title="Memories">
  {#each dog.memories as memory (memory.id)}
    <div class={['memory', !memory.public && 'secret']}>
      <div class="row">
        <TextField
          label="Memory"
          bare
          class="quiet grow"
          value={memory.text}
          onsave={(text) => edit(memory.id, { text })}
        />
        <IconButton
          icon={X}
          label="Forget this memory"
          onclick={() => run('memory.remove', { id: dog.id, memoryId: memory.id })}
        />
      </div>
      <div class="row wrap small">
        <DateField label="Date of the memory" day={memory.day} onsave={(day) => edit(memory.id, { day })} />
        <TextField
          label="Tags"
          bare
          class="quiet grow"
          placeholder="Tags: water, fire"
          value={memory.tags.join(', ')}
          onsave={(text) => edit(memory.id, { tags: splitTags(text) })}
        />
        <Check
          label="Public"
          checked={memory.public}
          onsave={(shown) => edit(memory.id, { public: shown })}
        />
      </div>
    </div>
  {/each}
  <AddForm
    label="New memory"
    placeholder="Something it will not forget"
    onadd={(text) => run('memory.add', { ids: [dog.id], text })}
  />
  <p class="muted small">
    Only public memories go on the card. A scene with the same tag reminds you of one.
  </p>
</Section>

<style>
  .memory {
    padding: 0.125rem var(--gap-2) 0.125rem 0.125rem;
    border-radius: var(--radius);
    background: var(--paper);
  }
</style>
