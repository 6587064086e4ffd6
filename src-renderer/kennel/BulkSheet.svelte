<script lang="ts">
  import { headCount } from '@houndmaster/rules/kennel/beasts';
  import { isKnownDog } from '@houndmaster/rules/model/known';
  import { campaign } from '../app/state.svelte';
  import type { Dog } from '@houndmaster/rules/model/dog';
  import { listedNames } from '@houndmaster/rules/words';
  import { runAndTell } from '../app/backend.svelte';
  import { byName } from '../parts/dog-listing';
  import { planLessons } from '../training/actions';
  import { navigation } from '../app/navigation.svelte';
  import { roleOptions, typeOptions } from '../parts/options';
  import PersonSelect from '../parts/PersonSelect.svelte';
  import Section from '../parts/Section.svelte';
  import AddForm from '../ui/AddForm.svelte';
  import Menu from '../ui/Menu.svelte';
  import Select from '../ui/Select.svelte';
  import TextField from '../ui/TextField.svelte';
  import AddGear from './AddGear.svelte';
  import School from './School.svelte';
  import AddSkill from './AddSkill.svelte';
  import { dogMenu } from './dog-menu';
  import TeamSelect from './TeamSelect.svelte';
  import LifeFields from './LifeFields.svelte';

  let { dogs }: { dogs: Dog[] } = $props();
  const ids = $derived(dogs.map(({ id }) => id));

  /** The value that they all have, if they do. */
  const shared = <Field extends keyof Dog>(field: Field) =>
    dogs.every((dog) => dog[field] === dogs[0]?.[field]) ? dogs[0]?.[field] : undefined;
  const several = [undefined, 'Several', true] as const;
</script>

<header class="row wrap">
  <h2 class="grow">{headCount(dogs)} chosen</h2>
  <button onclick={() => planLessons(ids)}>Plan lessons…</button>
  <button onclick={() => navigation.showCards(ids)}>Print cards</button>
  <Menu label="More" items={() => dogMenu(dogs)} />
</header>
<p class="muted">
  {listedNames(dogs.toSorted(byName), 24)}. Each change here is made to them all, and one undo takes it back.
</p>

<Section title="Change them all">
  <div class="fields">
    <Select
      label="Type"
      value={shared('type')}
      options={[several, ...typeOptions]}
      onsave={(type) => runAndTell('dog.edit', { ids, type })}
    />
    <Select
      label="Role"
      value={shared('role')}
      options={[several, ...roleOptions]}
      onsave={(role) => runAndTell('dog.edit', { ids, role })}
    />
    <PersonSelect
      label="Master"
      value={shared('masterId') ?? null}
      nobody={shared('masterId') === null ? 'Nobody' : 'Several, or nobody'}
      onsave={(masterId) => runAndTell('dog.setMaster', { ids, masterId })}
    />
    <TeamSelect {dogs} />
    <LifeFields {dogs} />
    <TextField
      label="Their game"
      value={shared('quarry') ?? ''}
      onsave={(quarry) => runAndTell('dog.edit', { ids, quarry })}
    />
  </div>
  <div class="fields">
    <PersonSelect
      label="Form a team under"
      value={null}
      nobody="Choose a handler…"
      onsave={(handlerId) => runAndTell('team.create', { dogIds: ids, handlerId })}
    />
    <PersonSelect
      label="Count as acclimated to"
      value={null}
      nobody="Choose an owner…"
      onsave={(id) => id && runAndTell('dog.setAcclimated', { ids, to: 'people', id, acclimated: true })}
    />
  </div>
  <div class="row wrap">
    <button onclick={() => runAndTell('party.bond', { ids })}>Make the party their pack</button>
    <button onclick={() => runAndTell('dog.setHp', { ids, hp: 10_000 })}>Heal fully</button>
    {#if dogs.some((dog) => !isKnownDog(campaign, dog))}<button
        onclick={() => runAndTell('dog.edit', { ids, revealed: true })}
      >
        Reveal to the players
      </button>{/if}
  </div>
</Section>

<Section title="Give them all">
  <div class="row wrap"><School {dogs} /><AddGear {dogs} /></div>
  <AddSkill {dogs} />
  <AddForm label="A memory that they share" onadd={(text) => runAndTell('memory.add', { ids, text })} />
</Section>

<style>
  h2 {
    font-size: var(--text-title);
  }
</style>
