<script lang="ts">
  import { untrack } from 'svelte';
  import ShotOdds from './ShotOdds.svelte';

  import { isStanding, namesOf } from '@houndmaster/rules/encounter/fight';
  import { run } from '../app/backend.svelte';
  import Dialog from '../parts/Dialog.svelte';
  import Select from '../ui/Select.svelte';
  import type { Board } from './board.svelte';

  let { board }: { board: Board } = $props();
  const fighters = $derived(board.chosen);
  const standing = $derived(
    board.fight.fighters.filter((other) => isStanding(other) && !fighters.includes(other)),
  );
  const choices = $derived([
    ...standing.filter(({ side }) => side !== fighters[0]?.side),
    ...standing.filter(({ side }) => side === fighters[0]?.side),
  ]);
  let targetId = $state(untrack(() => choices[0]?.id ?? null));
  const target = $derived(board.fight.byId.get(targetId ?? 0));
</script>

<Dialog
  title="A target for {namesOf(fighters)}"
  submit="Set the target"
  onsubmit={() => run('creature.aim', { ...board.on(), targetId })}
>
  <Select
    label="Target"
    bind:value={targetId}
    options={[...choices.map(({ id, name }) => [id, name] as const), [null, 'Nobody']]}
  />
  {#if target && fighters[0]}<ShotOdds {board} shooter={fighters[0]} {target} />{/if}
  {#if fighters.some(({ dog }) => dog)}<p class="muted small">
      For a dog this is your ruling: no order is given and no die is rolled.
    </p>{/if}
</Dialog>
