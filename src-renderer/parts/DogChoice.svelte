<!-- A field that says which dogs a dialog is about, and opens a list of them all. -->
<script lang="ts" module>
  import { headCount } from '@houndmaster/rules/kennel/beasts';
  import type { Dog } from '@houndmaster/rules/model/dog';
  import type { Id } from '@houndmaster/rules/model/fields';
  import { campaign } from '../app/state.svelte';

  export const dogsInPlay = (ids: Id[]): Dog[] =>
    ids.flatMap((id) => campaign.dogs.get(id) ?? []).filter(({ status }) => status === 'active');
</script>

<script lang="ts">
  import { activeDogs } from '@houndmaster/rules/kennel/active-dogs';
  import { listed } from '@houndmaster/rules/words';
  import { indexes } from '../app/indexes.svelte';
  import ListField from '../ui/ListField.svelte';
  import DogChoiceList from './DogChoiceList.svelte';

  const MOST_NAMES = 3;

  let { ids = $bindable() }: { ids: Id[] } = $props();
  let picked = $state.raw(ids);

  const all = $derived(activeDogs(campaign));
  const dogs = $derived.by(() => {
    const inPlay = dogsInPlay(picked);
    return inPlay.length ? inPlay : all.slice(0, 1);
  });
  const chosen = $derived(dogs.map(({ id }) => id));
  $effect.pre(() => void (ids = chosen));

  const summary = $derived.by(() => {
    const names = dogs.map(({ name }) => name);
    if (dogs.length < 2) return listed(names);
    if (dogs.length === all.length) return `All ${headCount(all)}`;
    const [team, ...others] = new Set(chosen.map((id) => indexes.teamOf.get(id)));
    const isWholeTeam = team && !others.length && dogsInPlay(team.dogIds).length === dogs.length;
    return isWholeTeam ? `${team.name} (${headCount(dogs)})` : listed(names, MOST_NAMES);
  });
</script>

{#if all.length}
  <ListField label="Dogs" {summary}>
    {#snippet children(close)}
      <DogChoiceList {chosen} onchoose={(ids) => ids.length && (picked = ids)} {close} />
    {/snippet}
  </ListField>
{:else}
  <p class="caution">No dog is in play. Add one in the Kennel first.</p>
{/if}
