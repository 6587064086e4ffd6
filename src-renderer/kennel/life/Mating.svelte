<script lang="ts">
  import { lifeWords } from '@houndmaster/rules/kennel/age';
  import { breedLabel } from '@houndmaster/rules/kennel/breeds';
  import { breedOfPups, matingWarnings } from '@houndmaster/rules/kennel/litters';
  import type { Id } from '@houndmaster/rules/model/fields';
  import { count } from '@houndmaster/rules/words';
  import { runAndTell } from '../../app/backend.svelte';
  import { campaign } from '../../app/state.svelte';
  import Chooser from '../../parts/Chooser.svelte';
  import { dateText } from '../../parts/date-text';
  import Dialog from '../../parts/Dialog.svelte';
  import { dogsInPlayByName, searchNames } from '../../parts/dog-listing';
  import Select from '../../ui/Select.svelte';
  import PupOdds from './PupOdds.svelte';

  let { id }: { id: Id } = $props();
  const dog = $derived(campaign.dogs.get(id));
  const { life } = $derived(campaign.ruleset);
  let sex = $derived(dog?.sex ?? 'female');
  let query = $state('');
  let mateId = $state<Id>();

  const mates = $derived(
    dogsInPlayByName().filter(
      (other) => other.id !== id && !other.beast && !other.litter && other.sex !== sex,
    ),
  );
  const rows = $derived(searchNames(mates, query));
  const mate = $derived(rows.find((other) => other.id === mateId) ?? (query.trim() ? rows[0] : undefined));
  const [dam, sire] = $derived(sex === 'female' ? [dog, mate] : [mate, dog]);
</script>

<Dialog
  title="A mate for {dog?.name ?? 'a dog'}"
  submit="Mate them"
  disabled={!dam || !sire}
  onsubmit={() => dam && sire && runAndTell('dog.mate', { damId: dam.id, sireId: sire.id })}
  width={42}
>
  {#if !dog?.sex}
    <Select
      label="{dog?.name} is"
      bind:value={sex}
      options={[
        ['female', 'The dam'],
        ['male', 'The sire'],
      ]}
    />
  {/if}
  {#if mates.length}
    <Chooser
      label="Mates"
      searchLabel="Search for a {sex === 'female' ? 'sire' : 'dam'}"
      lines={6}
      bind:query
      {rows}
      chosen={mate ? [mate.id] : []}
      onchoose={(ids) => (mateId = ids.find((other) => other !== mate?.id) ?? mate?.id)}
    >
      {#snippet note(other)}<span class="muted small">
          {[breedLabel(other), lifeWords(other, campaign).toLowerCase()].filter(Boolean).join(', ')}
        </span>{/snippet}
    </Chooser>
  {:else}
    <p>No dog in play could be the {sex === 'female' ? 'sire' : 'dam'}. A dog’s sex is set on its sheet.</p>
  {/if}
  {#if dam && sire}
    {const pups = $derived(breedOfPups(dam, sire))}
    <p>
      The litter of {life.litter}
      {breedLabel(pups)} pups would be due in
      {count(life.gestationDays, 'day')}, on {dateText(campaign.info.day + life.gestationDays)}.
    </p>
    <PupOdds {dam} {sire} />
    {#each matingWarnings(campaign, dam, sire) as warning, index (index)}<p class="caution">
        {warning}
      </p>{/each}
  {/if}
</Dialog>
