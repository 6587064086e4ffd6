<script lang="ts">
  import type { Id } from '@houndmaster/rules/model/fields';
  import { runAndTell } from '../app/backend.svelte';
  import { navigation } from '../app/navigation.svelte';
  import Dialog from '../parts/Dialog.svelte';
  import PersonSelect from '../parts/PersonSelect.svelte';
  import RuleTag from '../parts/RuleTag.svelte';

  let id = $state<Id | null>(null);

  async function onsubmit() {
    const done = id && (await runAndTell('person.die', { id }));
    if (done) navigation.go('calendar');
    return done;
  }
</script>

<Dialog title="A master dies" submit="Record the death" disabled={!id} {onsubmit} width={28}>
  <PersonSelect label="Who has died" bind:value={id} />
  <p class="muted">
    The orphans, the paused lessons and those who may adopt are then listed under Decisions.
    <RuleTag id="adoption" brief />
  </p>
</Dialog>
