<script lang="ts">
  import { handlerLimit, handles } from '@houndmaster/rules/kennel/handlers';
  import type { Id } from '@houndmaster/rules/model/fields';
  import type { Person } from '@houndmaster/rules/model/person';
  import type { Role } from '@houndmaster/rules/model/vocabulary';
  import { campaign } from '../app/state.svelte';
  import PersonSelect from '../parts/PersonSelect.svelte';

  let {
    role,
    value = $bindable(),
    onsave,
  }: { role: Role; value: Id | null; onsave?(id: Id | null): unknown } = $props();

  const note = (person: Person) =>
    handles(person, role) ? `up to ${handlerLimit({ ...person, role }, campaign.ruleset)}` : 'untrained';
</script>

<PersonSelect label="Handler" bind:value {onsave} {note} />
