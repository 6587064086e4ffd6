<script lang="ts">
  import type { InputOf } from '@houndmaster/rules/commands/registry';
  import type { Id } from '@houndmaster/rules/model/fields';
  import {
    traitIds,
    type DogType,
    type Role,
    type Schooling,
    type Sex,
    type Trait,
  } from '@houndmaster/rules/model/vocabulary';
  import { capitalised } from '@houndmaster/rules/words';
  import Dialog from '../parts/Dialog.svelte';
  import { roleOptions, schoolingOptions, sexOptions, typeOptions } from '../parts/options';
  import PersonSelect from '../parts/PersonSelect.svelte';
  import NumberInput from '../ui/NumberInput.svelte';
  import Select from '../ui/Select.svelte';
  import TextInput from '../ui/TextInput.svelte';
  import BreedSelect from './BreedSelect.svelte';
  import { AGE_HINT, readAge } from '@houndmaster/rules/kennel/read-age';
  import { notices } from '../app/notices.svelte';

  let {
    create,
    chooseBeast,
  }: { create(spec: InputOf<'dog.create'>): Promise<boolean>; chooseBeast(): unknown } = $props();
  let sex = $state<Sex>();
  let typedAge = $state('');
  let name = $state('');
  let type = $state<DogType>();
  let breed = $state('');
  let role = $state<Role>();
  let schooling = $state<Schooling>('green');
  let masterId = $state<Id | null>(null);
  let hp = $state<number | null>();
  const scores = $state<Partial<Record<Trait, number | null>>>({});

  function onsubmit() {
    const traits = Object.fromEntries(traitIds.map((trait) => [trait, scores[trait] ?? undefined]));
    const age = readAge(typedAge);
    if (typedAge.trim() && age === undefined)
      return notices.error(`“${typedAge}” is not an age. ${AGE_HINT}`);
    return create({
      sex,
      age,
      name: name.trim() || undefined,
      type,
      breed: breed || undefined,
      role,
      schooling,
      masterId,
      traits,
      hp: hp ?? undefined,
    });
  }
</script>

<Dialog title="Pick or type a dog" submit="Add the dog" {onsubmit} width={40}>
  <p class="muted">
    Whatever you leave blank is rolled. Traits are final scores, with the type’s bonus included.
  </p>
  <div class="fields">
    <TextInput label="Name" placeholder="Any" bind:value={name} />
    <PersonSelect label="Master" bind:value={masterId} />
    <Select label="Schooling" bind:value={schooling} options={schoolingOptions} />
  </div>
  <div class="fields">
    <Select
      label="Type"
      value={type}
      onsave={(chosen) => ([type, breed] = [chosen, ''])}
      options={[[undefined, 'Any'], ...typeOptions]}
    />
    <BreedSelect {type} blank="Any" bind:value={breed} />
    <Select label="Role" bind:value={role} options={[[undefined, 'As suits its type'], ...roleOptions]} />
  </div>
  <div class="fields scores">
    {#each traitIds as trait (trait)}
      <NumberInput label={capitalised(trait)} min="1" max="10" placeholder="d10" bind:value={scores[trait]} />
    {/each}
    <NumberInput label="Hit points" min="1" placeholder="Roll" bind:value={hp} />
  </div>
  <div class="fields">
    <Select label="Sex" bind:value={sex} options={[[undefined, 'Either'], ...sexOptions]} />
    <TextInput label="Age" placeholder="An adult" bind:value={typedAge} />
  </div>
  {#snippet footer()}<button type="button" class="link" onclick={chooseBeast}>
      A wolf or another beast…
    </button>{/snippet}
</Dialog>

<style>
  .scores {
    grid-template-columns: repeat(5, 1fr);
  }
</style>
