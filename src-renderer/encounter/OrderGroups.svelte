<script lang="ts">
  import { VList, type VListHandle } from 'virtua/svelte';
  import { perform } from '../app/actions.svelte';
  import type { Board } from './board.svelte';
  import OrderGroupCard from './OrderGroupCard.svelte';

  let { board }: { board: Board } = $props();
  let list = $state<VListHandle>();
  const chosen = $derived(board.group ? board.groups.indexOf(board.group) : -1);

  $effect(() => {
    if (chosen >= 0) list?.scrollToIndex(chosen, { align: 'nearest' });
  });
</script>

<header class="row">
  <h2 class="grow">Teams <kbd>T</kbd></h2>
  <button class="small" onclick={() => perform('encounter.orderAll')}>Send all in <kbd>Shift+O</kbd></button>
</header>
{#if board.groups.length}
  <div class="grow list">
    <VList bind:this={list} data={board.groups} getKey={(_, index) => index} bufferSize={60}>
      {#snippet children(group)}<OrderGroupCard {board} {group} />{/snippet}
    </VList>
  </div>
{:else}
  <p class="muted">No dog is standing here. Press <kbd>P</kbd> to bring some in.</p>
{/if}

<style>
  header,
  p {
    padding: var(--gap-1) var(--gap-3);
  }

  header {
    border-bottom: 1px solid var(--line);
  }

  .list {
    min-height: 0;
  }
</style>
