<script lang="ts">
  import { isStanding, theyDo } from '@houndmaster/rules/encounter/fight';
  import { untrack } from 'svelte';
  import { run } from '../app/backend.svelte';
  import Chooser from '../parts/Chooser.svelte';
  import Dialog from '../parts/Dialog.svelte';
  import { searchNames } from '../parts/dog-listing';

  import { idsOf, type Board } from './board.svelte';

  let { board }: { board: Board } = $props();
  const party = $derived(board.fight.sides.party.filter((one) => isStanding(one) && !one.sway.cannotAct));
  const guards = $derived(party.filter(({ dog }) => dog?.watch));
  const others = $derived(
    party.filter(({ dog }) => !dog?.watch).sort((a, b) => Number(!!a.dog) - Number(!!b.dog)),
  );
  let query = $state('');
  let watchIds = $state.raw(
    untrack(() => (others.some(({ asleep }) => asleep) ? idsOf(others.filter(({ asleep }) => !asleep)) : [])),
  );
</script>

<Dialog
  title="Make camp"
  submit="Make camp"
  onsubmit={() => run('scene.camp', { sceneId: board.sceneId, watchIds })}
>
  <p>
    Tick whoever is on watch. The rest sleep, and the foes sneak up.
    {guards.length
      ? `${theyDo(guards, 'stays', 'stay')} awake, as guard dogs do.`
      : 'There is no guard dog here.'}
  </p>
  <Chooser
    label="On watch"
    searchLabel="Search the party"
    noun="one"
    checklist
    lines={12}
    bind:query
    rows={searchNames(others, query)}
    chosen={watchIds}
    onchoose={(ids) => (watchIds = ids)}
  />
</Dialog>
