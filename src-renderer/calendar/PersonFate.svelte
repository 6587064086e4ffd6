<script lang="ts">
  import type { Person } from '@houndmaster/rules/model/person';
  import { runAndTell } from '../app/backend.svelte';
  import Section from '../ui/Section.svelte';
  import { meetDogs } from './actions';

  let { person }: { person: Person } = $props();
</script>

<Section title="Meetings and fate" rule="adoption">
  <div class="row wrap">
    <button disabled={person.dead} onclick={() => meetDogs(person.id)}>Meets the dogs…</button>
    <button onclick={() => runAndTell(person.dead ? 'person.raise' : 'person.die', { id: person.id })}>
      {person.dead ? 'Is raised from the dead' : 'Dies'}
    </button>
  </div>
  {#await import('./Decisions.svelte') then { default: Decisions }}<Decisions personId={person.id} />{/await}
</Section>
