<!-- Starts a month's work: acclimation, or with `forRole` a new role. -->
<script lang="ts">
  import { batchesFor, canWork, monthsFor, type Aim } from '@houndmaster/rules/bonds/jobs';
  import { jobWords } from '@houndmaster/rules/kennel/breeds';
  import type { Id } from '@houndmaster/rules/model/fields';
  import type { Person } from '@houndmaster/rules/model/person';
  import { handledRoles, type HandledRole } from '@houndmaster/rules/model/vocabulary';
  import { capitalised, count, nameOrCount } from '@houndmaster/rules/words';
  import { runAndTell } from '../app/backend.svelte';
  import { campaign } from '../app/state.svelte';
  import Dialog from '../parts/Dialog.svelte';
  import DogChoice, { dogsInPlay } from '../parts/DogChoice.svelte';
  import PersonSelect from '../parts/PersonSelect.svelte';
  import RuleTag from '../parts/RuleTag.svelte';
  import Select from '../ui/Select.svelte';
  import TextInput from '../ui/TextInput.svelte';

  let { ids: given, forRole }: { ids: Id[]; forRole: boolean } = $props();
  let ids = $derived(given);
  /** An owner, a place that the campaign has, or a new one. */
  let to = $state<'owner' | Id | 'new'>('owner');
  let picked = $state<Id | null>(null);
  let newPlace = $state('');
  let role = $state<HandledRole>('guard');
  let workerId = $state<Id | null>(null);

  const dogs = $derived(dogsInPlay(ids));
  const personId = $derived(
    picked ?? dogs.find((dog) => dog.masterId && !dog.ownerIds.includes(dog.masterId))?.masterId ?? null,
  );
  const aim = $derived.by((): Aim => {
    if (forRole) return { kind: 'role', role };
    return to === 'owner'
      ? { kind: 'owner', personId: personId ?? 0 }
      : { kind: 'place', placeId: to === 'new' ? 0 : to };
  });
  const named = $derived(
    forRole || (to === 'owner' ? personId !== null : to !== 'new' || newPlace.trim() !== ''),
  );
  const { batches, unstaffed } = $derived(batchesFor(campaign, dogs, aim, workerId));
  const qualified = (person: Person) => (dogs.every((dog) => canWork(person, dog, aim)) ? 'qualified' : '');

  const onsubmit = () =>
    runAndTell('job.start', {
      ids,
      aim: to === 'new' ? { kind: 'new-place', name: newPlace } : aim,
      workerId,
    });
</script>

<Dialog
  title={forRole ? 'Train for a new role' : 'Acclimate'}
  submit="Start the work"
  disabled={!named || !batches.length || unstaffed.length > 0}
  {onsubmit}
  width={30}
>
  <DogChoice bind:ids />
  <div class="fields">
    {#if forRole}
      <Select
        label="New role"
        bind:value={role}
        options={handledRoles.map(
          (role) =>
            [
              role,
              capitalised(jobWords({ role, beast: dogs.length === 1 ? dogs[0]?.beast : undefined })),
            ] as const,
        )}
      />
    {:else}
      <Select
        label="To"
        bind:value={to}
        options={[
          ['owner', 'An owner'],
          ...[...campaign.places.values()].map(({ id, name }) => [id, name] as const),
          ['new', 'A new place'],
        ]}
      />
      {#if to === 'owner'}
        <PersonSelect label="Owner" value={personId} onsave={(id) => (picked = id)} />
      {:else if to === 'new'}
        <TextInput label="Name of the place" bind:value={newPlace} />
      {/if}
    {/if}
  </div>
  <PersonSelect
    label="Who does the work"
    nobody="Each team’s own handler"
    note={qualified}
    bind:value={workerId}
  />
  <p class={unstaffed.length ? 'caution' : 'muted'} aria-live="polite">
    {#if unstaffed.length}
      There is no handler for {nameOrCount(unstaffed, 'dog')}. Choose who does the work.
    {:else if batches.length}
      {count(monthsFor(batches), 'month')} of work. Workers go side by side, and each takes one team at a time,
      up to their limit.
    {:else}
      That work is already done or in hand.
    {/if}
    <RuleTag id={forRole ? 'gaining-a-role' : 'acclimation-rulings'} brief />
  </p>
</Dialog>
