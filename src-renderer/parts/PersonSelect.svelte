<script lang="ts">
  import { tick } from 'svelte';
  import type { Id } from '@houndmaster/rules/model/fields';
  import type { Person } from '@houndmaster/rules/model/person';
  import { run } from '../app/backend.svelte';
  import { campaign } from '../app/state.svelte';
  import Field from '../ui/Field.svelte';
  import Select from '../ui/Select.svelte';

  interface Props {
    label: string;
    value: Id | null;
    onsave?(id: Id | null): unknown;
    /** The words for no one. */
    nobody?: string;
    /** Shown after a name, such as "war-dog handler". */
    note?(person: Person): string;
    bare?: boolean;
  }

  let { label, value = $bindable(), onsave, nobody = 'Nobody', note, bare }: Props = $props();
  let adding = $state(false);
  let frame: HTMLElement;
  // A campaign may have thousands of hirelings, so the list is made only when it is wanted.
  let wanted = $state(false);

  const people = $derived(
    wanted || campaign.people.size <= 40 ? [...campaign.people.values()] : [campaign.people.get(value ?? 0)],
  );
  const options = $derived([
    [null, nobody] as const,
    ...people.flatMap((person) =>
      person && (!person.dead || person.id === value) ? [[person.id, describe(person)] as const] : [],
    ),
    ['new', 'Someone new…'] as const,
  ]);

  function describe(person: Person) {
    const remark = person.dead ? 'dead' : note?.(person);
    return remark ? `${person.name} (${remark})` : person.name;
  }

  const choose = (id: Id | null) => (onsave ? onsave(id) : (value = id));

  async function add(event: KeyboardEvent & { currentTarget: HTMLInputElement }) {
    if (event.key !== 'Enter' && event.key !== 'Escape') return;
    event.preventDefault();
    if (event.key === 'Escape') event.currentTarget.value = '';
    event.currentTarget.blur();
    await tick();
    frame.querySelector('select')?.focus();
  }

  async function finish({ currentTarget: { value: name } }: { currentTarget: HTMLInputElement }) {
    adding = false;
    const added = name.trim() && (await run('person.add', { name }));
    if (added) choose(added.id);
  }
</script>

<span
  bind:this={frame}
  role="presentation"
  onpointerenter={() => (wanted = true)}
  onfocusin={() => (wanted = true)}
>
  {#if adding}
    <Field label="{label}: new person’s name" {bare}>
      {#snippet children(id)}
        <input
          {id}
          placeholder="Name, then Enter"
          onkeydown={add}
          onblur={finish}
          {@attach (input) => input.focus()}
        />
      {/snippet}
    </Field>
  {:else}
    <Select
      {label}
      {bare}
      value={value as Id | null | 'new'}
      {options}
      onsave={(id) => (id === 'new' ? (adding = true) : choose(id))}
    />
  {/if}
</span>

<style>
  span {
    display: grid;
    min-width: 0;
  }
</style>
