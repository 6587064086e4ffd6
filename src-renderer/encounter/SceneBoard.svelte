<script lang="ts">
  import type { Scene } from '@houndmaster/rules/model/scene';
  import { untrack } from 'svelte';
  import { offerActions, perform } from '../app/actions.svelte';
  import Empty from '../ui/Empty.svelte';
  import Aftermath from './Aftermath.svelte';
  import { boardActions } from './board-actions';
  import Chosen from './Chosen.svelte';
  import ChosenTeam from './ChosenTeam.svelte';
  import DueQueue from './DueQueue.svelte';
  import Log from './Log.svelte';
  import Reminders from './Reminders.svelte';
  import Roster from './Roster.svelte';
  import RoundBar from './RoundBar.svelte';

  import { Board } from './board.svelte';

  let { first }: { first: Scene } = $props();
  const board = new Board(untrack(() => first));
  offerActions('Encounter', boardActions(board));
</script>

{#if board.fight.fighters.length}
  <RoundBar {board} />
  <div class="columns">
    <section aria-label="Party">
      {#if board.partyRows.length}
        <Roster {board} rows={board.partyRows} label="The party" />
      {:else}
        <p class="grow none">
          <button onclick={() => perform('encounter.enlist')}>Add the party <kbd>P</kbd></button>
        </p>
      {/if}
      {#if board.group && !board.isOver}<ChosenTeam {board} group={board.group} />{/if}
    </section>
    <section aria-label="Foes">
      {#if board.isOver}
        <Aftermath {board} />
      {:else if board.otherRows.length}
        <Roster {board} rows={board.otherRows} label="Foes and bystanders" />
      {:else}
        <p class="grow none">
          <button class="primary" onclick={() => perform('encounter.foes')}>Add foes <kbd>F</kbd></button>
        </p>
      {/if}
      {#if board.chosen.length}<Chosen {board} />{/if}
    </section>
    <div class="due"><DueQueue {board} /></div>
    <section class="log" aria-label="Log">
      {#if !board.isOver}<Reminders {board} />{/if}
      <Log sceneId={board.sceneId} />
    </section>
  </div>
{:else}
  <Empty
    title="Nobody is here yet"
    text="Bring in dogs and people from the kennel, then choose or paste their foes."
    dog="shepherd"
  >
    <button class="primary" onclick={() => perform('encounter.enlist')}>Add the party <kbd>P</kbd></button>
    <button onclick={() => perform('encounter.foes')}>Add foes <kbd>F</kbd></button>
  </Empty>
{/if}

<style>
  .columns {
    display: grid;
    flex: 1;
    grid-template: auto minmax(0, 1fr) / minmax(0, 22fr) minmax(0, 23fr) minmax(0, 20fr);
    min-height: 0;
  }

  section {
    grid-row: 1 / -1;
    display: flex;
    flex-direction: column;
    min-height: 0;
    contain: strict;
  }

  section + section,
  .due,
  .log {
    border-left: 1px solid var(--line);
  }

  .due {
    display: grid;
    grid-area: 1 / 3;
    max-height: 40vh;
  }

  .log {
    grid-area: 2 / 3;
  }

  .none {
    display: grid;
    place-items: center;
  }

  @container screen (width < 62rem) {
    .columns {
      grid-template: auto 30rem 20rem / repeat(2, minmax(0, 1fr));
      overflow-y: auto;
    }

    section {
      grid-row: 2;
    }

    .due {
      position: sticky;
      top: 0;
      z-index: 1;
      grid-area: 1 / 1 / auto / -1;
      max-height: 22vh;
    }

    .log {
      grid-area: 3 / 1 / auto / -1;
      border-top: 1px solid var(--line);
    }
  }
</style>
