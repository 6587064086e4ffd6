<script lang="ts">
  import type { Dog } from '@houndmaster/rules/model/dog';
  import type { Lesson } from '@houndmaster/rules/model/lesson';
  import type { Prospect } from '@houndmaster/rules/time/outlook';
  import { trainingDays, trainingSum } from '@houndmaster/rules/training/duration';
  import { daysDone, highestProficient, teachingOf } from '@houndmaster/rules/training/progress';
  import { fundingOf, isAcquired, trainerOf } from '@houndmaster/rules/training/queue';
  import { run, runAndTell } from '../app/backend.svelte';
  import { campaign } from '../app/state.svelte';
  import { endText } from '../parts/date-text';
  import PersonSelect from '../parts/PersonSelect.svelte';
  import RuleTag from '../parts/RuleTag.svelte';
  import NumberField from '../ui/NumberField.svelte';
  import { proficiencyNote } from './trainers';

  let { dog, lesson, prospect }: { dog: Dog; lesson: Lesson; prospect?: Prospect } = $props();
  const target = $derived({ dogId: dog.id, lessonId: lesson.id });
  const acquired = $derived(isAcquired(lesson, fundingOf(dog, campaign.ruleset)));
  const trainer = $derived(trainerOf(campaign, lesson));
  const { secret } = $derived(lesson);
  const correct = (field: 'baseDays' | 'daysDone' | 'check') => (value: number) =>
    run('lesson.correct', { ...target, [field]: value });
</script>

<div class="row wrap kind">
  <PersonSelect
    label="Trainer"
    value={lesson.trainerId}
    note={proficiencyNote}
    onsave={(trainerId) =>
      trainerId && run('lesson.setTrainer', { ids: [dog.id], lessonIds: [lesson.id], trainerId })}
  />
  <RuleTag id={acquired ? 'acquired-skills' : 'initial-skills'} />
</div>

{#if secret}
  {const teaching = $derived(teachingOf(campaign, dog, lesson, secret.baseDays, acquired))}
  <div class="stack panel secret">
    <p>{trainingSum(teaching, campaign.ruleset)}. <RuleTag id="lesson-length" brief /></p>
    {#if acquired && trainer}<p>The check passes on {highestProficient(trainer.wisdom)} or less.</p>{/if}
    {#if prospect}<p>With full days of training it <b>{endText(prospect)}</b>.</p>{/if}
    <div class="row wrap">
      <NumberField label="Base days" min={1} value={secret.baseDays} onsave={correct('baseDays')} />
      {#if lesson.state === 'started'}
        <NumberField
          label="Full days done"
          min={0}
          value={daysDone(secret, trainingDays(teaching, campaign.ruleset))}
          onsave={correct('daysDone')}
        />
      {/if}
      {#if acquired}<NumberField
          label="Check, d20"
          min={1}
          max={20}
          value={secret.check}
          onsave={correct('check')}
        />{/if}
    </div>
  </div>
{/if}

<div class="row wrap">
  {#if lesson.state === 'queued'}
    <button type="button" onclick={() => run('lesson.startNow', target)}>Start it now</button>
  {:else if lesson.state === 'failed'}
    <button type="button" onclick={() => run('lesson.retry', target)}>Try again</button>
  {/if}
  <button type="button" onclick={() => runAndTell('lesson.finish', target)}>Mark it learned</button>
  <button type="button" onclick={() => runAndTell('lesson.drop', target)}>Drop the lesson</button>
</div>

<style>
  .kind {
    align-items: end;
  }
</style>
