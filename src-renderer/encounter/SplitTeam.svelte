<script lang="ts">
  import { stillListed } from '../parts/rows';
  import type { FightTeam } from '@houndmaster/rules/encounter/fight';
  import { run } from '../app/backend.svelte';
  import Chooser from '../parts/Chooser.svelte';
  import Dialog from '../parts/Dialog.svelte';
  import { searchNames } from '../parts/dog-listing';
  import { idsOf, type Board } from './board.svelte';

  let { board, team }: { board: Board; team: FightTeam } = $props();
  let query = $state('');
  let ticked = $derived(idsOf(team.dogs.slice(Math.ceil(team.dogs.length / 2))));

  // The team was handed over as it stood when the dialog opened, and is found again by its first dog.
  const dogs = $derived(
    board.fight.teams.find(({ dogs }) => dogs.some(({ id }) => id === team.dogs[0]?.id))?.dogs ?? [],
  );
  const rows = $derived(searchNames(dogs, query));
  const dogIds = $derived(stillListed(ticked, rows));

  function split() {
    if (team.id) return run('team.split', { id: team.id, dogIds });
    return team.dogs[0]?.bandId
      ? run('scene.splitBand', { sceneId: board.sceneId, ids: dogIds })
      : run('team.create', { dogIds });
  }
</script>

<Dialog
  title="Split {team.name}"
  submit="Split off {dogIds.length}"
  disabled={!dogIds.length}
  onsubmit={split}
>
  <p>
    The ticked dogs become a team of their own, with its own order. Both teams count against the handler’s
    limit.
  </p>
  <Chooser
    label="The team’s dogs"
    searchLabel="Search dogs"
    checklist
    lines={12}
    bind:query
    {rows}
    chosen={ticked}
    onchoose={(ids) => (ticked = ids)}
  />
</Dialog>
