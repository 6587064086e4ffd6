<!-- A memory of a scene for one dog, to accept or edit. `children` say what the dog did. -->
<script lang="ts">
  import type { Id } from '@houndmaster/rules/model/fields';
  import type { Scene } from '@houndmaster/rules/model/scene';
  import { untrack, type Snippet } from 'svelte';
  import { run } from '../app/backend.svelte';
  import { campaign } from '../app/state.svelte';

  interface Props {
    scene: Scene;
    dog: { id: Id; name: string };
    offered: string;
    children?: Snippet;
  }

  let { scene, dog, offered, children }: Props = $props();
  let text = $state(untrack(() => offered));
  const day = $derived(scene.result?.day ?? campaign.info.day);
  const kept = $derived(
    campaign.dogs.get(dog.id)?.memories.some((memory) => memory.text === text.trim() && memory.day === day),
  );

  function onsubmit(event: Event) {
    event.preventDefault();
    if (!kept) void run('memory.add', { ids: [dog.id], text, day, tags: scene.tags, public: true });
  }
</script>

<form aria-label={dog.name} {onsubmit}>
  <p><b>{dog.name}</b> {@render children?.()}</p>
  <div class="row small">
    <input class="grow" aria-label="A memory for {dog.name}" readonly={kept} bind:value={text} />
    <button class="small" aria-disabled={kept}>{kept ? 'Remembered' : 'Keep the memory'}</button>
  </div>
</form>

<style>
  form {
    padding-top: var(--gap-1);
    border-top: 1px solid var(--line);
  }

  input {
    min-height: 1.5rem;
  }

  [aria-disabled='true'] {
    border-color: transparent;
    background: none;
    color: var(--good);
  }
</style>
