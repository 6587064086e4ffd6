<script lang="ts">
  import type { Person } from '@houndmaster/rules/model/person';
  import { runAndTell } from '../app/backend.svelte';
  import { meetDogs } from '../bonds/actions';
  import Section from '../parts/Section.svelte';

  let { person }: { person: Person } = $props();
</script>

<Section title="Meetings and fate" rule="adoption">
  <div class="row wrap">
    <button disabled={person.dead} onclick={() => meetDogs(person.id)}>Meets the dogs…</button>
    <button onclick={() => runAndTell(person.dead ? 'person.raise' : 'person.die', { id: person.id })}>
      {person.dead ? 'Is raised from the dead' : 'Dies'}
    </button>
  </div>
  {#await import('../calendar/Decisions.svelte') then { default: Decisions }}<Decisions
      personId={person.id}
    />{/await}
</Section>
