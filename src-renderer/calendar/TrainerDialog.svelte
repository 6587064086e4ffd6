<script lang="ts">
  import type { Id } from '@houndmaster/rules/model/fields';
  import { runAndTell } from '../app/backend.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import PersonSelect from '../ui/PersonSelect.svelte';
  import RuleTag from '../ui/RuleTag.svelte';
  import DogChoice from './DogChoice.svelte';
  import { proficiencyNote } from './people';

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
