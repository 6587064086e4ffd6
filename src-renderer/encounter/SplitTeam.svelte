<script lang="ts">
  import type { FightTeam } from '@houndmaster/rules/encounter/fight';
  import { run } from '../app/backend.svelte';
  import Dialog from '../parts/Dialog.svelte';
  import { idsOf, type Board } from './board.svelte';

  let { board, team }: { board: Board; team: FightTeam } = $props();
  let dogIds = $derived(idsOf(team.dogs.slice(Math.ceil(team.dogs.length / 2))));

  function split() {
    if (team.id) return run('team.split', { id: team.id, dogIds });
    return team.dogs[0]?.bandId
      ? run('scene.splitBand', { sceneId: board.sceneId, ids: dogIds })
      : run('team.create', { dogIds });
  }
</script>

<Dialog title="Split {team.name}" submit="Split" onsubmit={split}>
  <p>
    The ticked dogs become a team of their own, with its own order. Both teams count against the handler’s
    limit.
  </p>
  <div class="fields">
    {#each team.dogs as { id, name } (id)}
      <label class="row">
        <input type="checkbox" value={id} bind:group={dogIds} /><span class="clip">{name}</span>
      </label>
    {/each}
  </div>
</Dialog>
