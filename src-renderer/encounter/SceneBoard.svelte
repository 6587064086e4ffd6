<script lang="ts">
  import type { Scene } from '@houndmaster/rules/model/scene';
  import { untrack } from 'svelte';
  import { offerActions, perform } from '../app/actions.svelte';
  import Empty from '../ui/Empty.svelte';
  import { boardActions } from './board-actions';
  import { Board } from './board.svelte';
  import Chosen from './Chosen.svelte';
  import Log from './Log.svelte';
  import OrderGroups from './OrderGroups.svelte';
  import Prompts from './Prompts.svelte';
  import Roster from './Roster.svelte';
  import RoundBar from './RoundBar.svelte';

  let { first }: { first: Scene } = $props();
  const board = new Board(untrack(() => first));
  offerActions('Encounter', boardActions(board));
</script>

{#if board.row}
  <RoundBar {board} />
  <div class="columns">
    <section class="teams" aria-label="Teams"><OrderGroups {board} /></section>
    <section class="fighters" aria-label="In the fight">
      <Roster {board} />
      <Chosen {board} row={board.row} />
    </section>
    <section class="log" aria-label="Log">
      <Prompts {board} />
      <Log sceneId={board.sceneId} />
    </section>
  </div>
{:else}
  <Empty
    title="Nobody is here yet"
    text="Bring in dogs and people from the kennel, then type or paste their foes."
    dog="working"
  >
    <button class="primary" onclick={() => perform('encounter.enlist')}>Add the party <kbd>P</kbd></button>
    <button onclick={() => perform('encounter.foes')}>Add foes <kbd>F</kbd></button>
  </Empty>
{/if}

<style>
  .columns {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 10fr) minmax(0, 12fr) minmax(0, 11fr);
    min-height: 0;
  }

  section {
    display: flex;
    flex-direction: column;
    min-height: 0;
    contain: strict;
  }

  section + section {
    border-left: 1px solid var(--line);
  }

  @container screen (width < 48rem) {
    .columns {
      grid-template: 24rem 20rem / repeat(2, minmax(0, 1fr));
      overflow-y: auto;
    }

    .log {
      grid-column: 1 / -1;
      border-top: 1px solid var(--line);
    }
  }
</style>
