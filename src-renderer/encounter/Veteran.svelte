<!-- What a dog did in a fight, and a memory of it to accept or edit. -->
<script lang="ts">
  import { deedsText, fateOf, memoryOf } from '@houndmaster/rules/encounter/aftermath';
  import type { Hound } from '@houndmaster/rules/encounter/fight';
  import { untrack } from 'svelte';
  import { run } from '../app/backend.svelte';
  import { campaign } from '../app/state.svelte';
  import type { Board } from './board.svelte';

  let { board, hound }: { board: Board; hound: Hound } = $props();
  const { scene } = $derived(board);
  let text = $state(untrack(() => memoryOf(board.fight, hound)));
  const kept = $derived(
    campaign.dogs
      .get(hound.id)
      ?.memories.some((memory) => memory.text === text.trim() && memory.day === scene.result?.day),
  );

  function onsubmit(event: Event) {
    event.preventDefault();
    if (!kept)
      void run('memory.add', {
        ids: [hound.id],
        text,
        day: scene.result?.day,
        tags: scene.tags,
        public: true,
      });
  }
</script>

<form aria-label={hound.name} {onsubmit}>
  <p>
    <b>{hound.name}</b>
    <span class="muted small">{deedsText(hound) || 'no bite and no wound'}</span>
    {#if fateOf(hound)}<span class="badge alarm">{fateOf(hound)}</span>{/if}
  </p>
  <div class="row small">
    <input class="grow" aria-label="A memory for {hound.name}" readonly={kept} bind:value={text} />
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
