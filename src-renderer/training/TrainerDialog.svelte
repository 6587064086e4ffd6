<script lang="ts">
  import type { Id } from '@houndmaster/rules/model/fields';
  import { runAndTell } from '../app/backend.svelte';
  import Dialog from '../parts/Dialog.svelte';
  import DogChoice from '../parts/DogChoice.svelte';
  import PersonSelect from '../parts/PersonSelect.svelte';
  import RuleTag from '../parts/RuleTag.svelte';
  import { proficiencyNote } from './trainers';

  let { ids: given }: { ids: Id[] } = $props();
  let ids = $derived(given);
  let trainerId = $state<Id | null>(null);
</script>

<Dialog
  title="Change the trainer"
  submit="Hand the lessons over"
  disabled={!trainerId || !ids.length}
  onsubmit={() => trainerId && runAndTell('lesson.setTrainer', { ids, trainerId })}
>
  <div class="fields">
    <DogChoice bind:ids />
    <PersonSelect label="New trainer" bind:value={trainerId} note={proficiencyNote} />
  </div>
  <p class="muted">
    What is done stands, and the rest goes at the new trainer’s rate. <RuleTag id="lesson-changes" brief />
  </p>
</Dialog>
