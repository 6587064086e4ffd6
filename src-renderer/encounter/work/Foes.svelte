<!-- The foes who wait at the end of a trail or a chase. -->
<script lang="ts">
  import { troopName } from '@houndmaster/rules/encounter/morale';
  import { groupedBy } from '@houndmaster/rules/grouped';
  import { figure } from '@houndmaster/rules/words';
  import X from '@lucide/svelte/icons/x';
  import { perform } from '../../app/actions.svelte';
  import { runAndTell } from '../../app/backend.svelte';
  import { modal } from '../../app/modal.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import { idsOf, type Board } from '../board.svelte';
  import EditBand from '../EditBand.svelte';

  let { board }: { board: Board } = $props();
  const bands = $derived(
    groupedBy(
      board.fight.fighters.filter(({ side }) => side !== 'party'),
      ({ id, bandId }) => bandId ?? id,
    ),
  );
</script>

<div class="row wrap foes" role="group" aria-label="Foes">
  {#each bands as [id, foes] (id)}
    {const name = $derived(`${foes.length > 1 ? `${figure(foes.length)} ` : ''}${troopName(foes)}`)}
    <span class="row">
      {#if foes[0]?.bandId}
        <button class="link" onclick={() => modal.open(EditBand, { board, id })}>{name}</button>
      {:else}{name}{/if}
      <IconButton
        icon={X}
        label="Take {name} out of the scene"
        onclick={() => runAndTell('scene.dismiss', { sceneId: board.sceneId, ids: idsOf(foes) })}
      />
    </span>
  {/each}
  <button class="small" onclick={() => perform('encounter.foes')}>Add foes… <kbd>F</kbd></button>
</div>

<style>
  .foes {
    row-gap: 0;
  }

  span {
    gap: 0;
  }
</style>
