<!-- Whatever waits for the GM, the most pressing first. -->
<script lang="ts">
  import { figure } from '@houndmaster/rules/words';
  import DueItem from './DueItem.svelte';
  import type { Board } from './board.svelte';

  const MOST_SHOWN = 12;

  let { board }: { board: Board } = $props();
  const firstSave = $derived(board.due.find(({ kind }) => kind === 'save'));
</script>

{#if board.due.length}
  <ul class="scroll small" aria-label="Due">
    {#each board.due.slice(0, MOST_SHOWN) as due, index (index)}
      <li class="row wrap caution"><DueItem {board} {due} hasKeys={due === firstSave} /></li>
    {/each}
    {#if board.due.length > MOST_SHOWN}<li class="caution">
        And {figure(board.due.length - MOST_SHOWN)} more.
      </li>{/if}
  </ul>
{/if}

<style>
  li {
    gap: var(--gap-1);
    border-bottom: 1px solid var(--edge);
  }

  li > :global(p) {
    flex-basis: 100%;
  }

  @container screen (width < 62rem) {
    li > :global(p) {
      flex: 1 1 auto;
    }
  }
</style>
