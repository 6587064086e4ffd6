<!-- What the GM should not forget: the scene's notes, memories that fit it, and a dog that is about to desert. -->
<script lang="ts">
  import { run } from '../app/backend.svelte';
  import { reminders } from '@houndmaster/rules/encounter/advice';
  import { count } from '@houndmaster/rules/words';
  import { campaign } from '../app/state.svelte';
  import type { Board } from './board.svelte';

  const MOST_REMINDERS = 20;

  let { board }: { board: Board } = $props();
  const { scene } = $derived(board);
  const notes = $derived(reminders(campaign, scene, board.fight));
</script>

{#if notes.length || scene.notes}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <ul class="scroll small" aria-label="Reminders" tabindex="0">
    {#each notes.slice(0, MOST_REMINDERS) as { dog, memory, secret }, index (index)}
      <li>
        {#if memory}
          <b>{dog.name}:</b> {memory.text}
        {:else}
          <b>{dog.name} is about to desert.</b>
          <button class="link" onclick={() => run('dog.setStatus', { ids: [dog.id], status: 'deserted' })}>
            Mark it as deserted
          </button>
        {/if}
        {#if secret}<span class="badge secret">secret</span>{/if}
      </li>
    {/each}
    {#if notes.length > MOST_REMINDERS}<li class="muted">
        And {count(notes.length - MOST_REMINDERS, 'more reminder')}.
      </li>{/if}
    {#if scene.notes}<li>
        <em>{scene.notes}</em> <span class="badge secret">secret</span>
      </li>{/if}
  </ul>
{/if}

<style>
  ul {
    flex: 0 1 auto;
    max-height: 7rem;
    padding: var(--gap-1) var(--gap-3);
    border-bottom: 1px solid var(--line);
    background: var(--raised);
  }
</style>
