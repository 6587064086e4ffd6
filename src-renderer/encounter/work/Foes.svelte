<!-- The foes who wait at the end of a trail or a chase. -->
<script lang="ts">
  import type { Fighter } from '@houndmaster/rules/encounter/fight';
  import { troopName } from '@houndmaster/rules/encounter/morale';
  import type { Id } from '@houndmaster/rules/model/fields';
  import { figure } from '@houndmaster/rules/words';
  import X from '@lucide/svelte/icons/x';
  import { perform } from '../../app/actions.svelte';
  import { runAndTell } from '../../app/backend.svelte';
  import { modal } from '../../app/modal.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import { idsOf, type Board } from '../board.svelte';
  import EditBand from '../EditBand.svelte';

  let { board }: { board: Board } = $props();
  const bands = $derived.by(() => {
    const found = new Map<Id, Fighter[]>();
    for (const one of board.fight.fighters.filter(({ side }) => side !== 'party'))
      if (!found.get(one.bandId ?? one.id)?.push(one)) found.set(one.bandId ?? one.id, [one]);
    return found;
  });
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
