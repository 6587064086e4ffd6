<script lang="ts">
  import { wholeParty } from '@houndmaster/rules/kennel/party';
  import type { Side } from '@houndmaster/rules/model/scene-vocabulary';
  import { jobWords } from '@houndmaster/rules/kennel/breeds';
  import { figure } from '@houndmaster/rules/words';
  import { run } from '../app/backend.svelte';
  import { campaign } from '../app/state.svelte';
  import Chooser from '../parts/Chooser.svelte';
  import Dialog from '../parts/Dialog.svelte';
  import { dogsInPlayByName, livingPeople, peopleAndDogs } from '../parts/dog-listing';
  import { idsAmong, stillListed, type Named } from '../parts/rows';
  import { excluding, including } from '../ui/multi-select';
  import Arrival from './Arrival.svelte';
  import type { Board } from './board.svelte';

  let { board }: { board: Board } = $props();
  let side = $state<Side>('party');
  let hidden = $state(false);
  let query = $state('');
  let ticked = $state.raw(wholeParty(campaign));

  const present = $derived(board.fight.byId);
  const isAbsent = ({ id }: Named) => !present.has(id);
  const people = $derived(livingPeople().filter(isAbsent));
  const dogs = $derived(dogsInPlayByName().filter(isAbsent));
  const rows = $derived(peopleAndDogs(people, dogs, query));
  const ids = $derived(stillListed(ticked, rows));
</script>

<Dialog
  title="Add dogs and people"
  submit={ids.length ? `Add ${figure(ids.length)}` : 'Add'}
  disabled={!ids.length}
  onsubmit={() => run('scene.enlist', { sceneId: board.sceneId, ids, side, hidden })}
>
  {#if people.length || dogs.length}
    <Chooser
      label="Not yet in the scene"
      searchLabel="Search by name or team"
      noun="one"
      checklist
      lines={14}
      bind:query
      {rows}
      chosen={ticked}
      onchoose={(ids) => (ticked = ids)}
      onenter={query && !ids.length ? () => (ticked = including(ticked, idsAmong(rows))) : undefined}
    >
      {#snippet tools()}
        <button type="button" onclick={() => (ticked = including(ticked, idsAmong(rows)))}>Tick all</button>
        <button type="button" onclick={() => (ticked = excluding(ticked, idsAmong(rows)))}>Tick none</button>
      {/snippet}
      {#snippet note(member)}
        {#if 'role' in member}<span class="muted small">
            {member.stage === 'pup' ? 'pup' : jobWords(member)}
          </span>{/if}
      {/snippet}
    </Chooser>
  {:else}
    <p>Everyone in the kennel is already here. Add more dogs and people on the Kennel screen.</p>
  {/if}
  {#snippet footer()}{#if people.length || dogs.length}<Arrival bind:side bind:hidden />{/if}{/snippet}
</Dialog>
