<script lang="ts">
  import type { Id } from '@houndmaster/rules/model/fields';
  import {
    joinedPreview,
    previewParts,
    previewPlan,
    type Preview,
  } from '@houndmaster/rules/time/plan-preview';
  import type { Wanted } from '@houndmaster/rules/training/plan';
  import { count } from '@houndmaster/rules/words';
  import { runAndTell } from '../app/backend.svelte';
  import { campaign } from '../app/state.svelte';
  import { dateText } from '../parts/date-text';
  import Dialog from '../parts/Dialog.svelte';
  import DogChoice, { dogsInPlay } from '../parts/DogChoice.svelte';
  import PersonSelect from '../parts/PersonSelect.svelte';
  import Check from '../ui/Check.svelte';
  import PlanResult from './PlanResult.svelte';
  import SkillTree from './SkillTree.svelte';
  import { likelyTrainers, proficiencyNote } from './trainers';
  import Trainers from './Trainers.svelte';

  let { ids: given }: { ids: Id[] } = $props();
  let ids = $derived(given);
  let skills = $state.raw<Wanted[]>([]);
  let trainerId = $state<Id | null>(likelyTrainers()[0]?.id ?? null);
  let acquire = $state(false);

  const dogs = $derived(dogsInPlay(ids));
  const previewWith = (trainerId: Id) => previewPlan(campaign, dogs, { skills, trainerId, acquire });
  /** The first dogs are worked out at once, and the rest between frames. */
  const work = $derived.by(() => {
    const rest = previewParts(campaign, dogs, { skills, trainerId: trainerId ?? 0, acquire });
    const first = rest.next();
    return { rest, parts: first.done ? [] : [first.value] };
  });
  let preview: Preview = $derived(joinedPreview(work.parts));
  const isWhole = $derived(preview.dogs.length === dogs.length);
  $effect(() => {
    const { rest, parts } = work;
    let timer = setTimeout(function goOn() {
      const next = rest.next();
      if (!next.done) {
        parts.push(next.value);
        timer = setTimeout(goOn);
      } else if (parts.length > 1) preview = joinedPreview(parts);
    });
    return () => clearTimeout(timer);
  });
  const planned = $derived(preview.dogs.reduce((sum, { added }) => sum + added.length, 0));
  const overflows = $derived(preview.dogs.some(({ leftOut, acquired }) => leftOut.length || acquired.length));
</script>

<Dialog
  title="Plan lessons"
  submit={planned && isWhole ? `Plan ${count(planned, 'lesson')}` : 'Plan lessons'}
  disabled={!planned || !trainerId}
  onsubmit={() => trainerId && runAndTell('lesson.plan', { ids, skills, trainerId, acquire })}
  width={66}
>
  <div class="planner">
    <div class="stack">
      <div class="fields">
        <DogChoice bind:ids />
        <PersonSelect label="Trainer" bind:value={trainerId} note={proficiencyNote} />
      </div>
      <SkillTree {preview} {dogs} bind:skills />
    </div>
    <div class="stack outcome">
      <PlanResult {preview} />
      {#if overflows}
        <Check
          label="Teach what will not fit as acquired skills"
          hint="This takes animal training and a check."
          bind:checked={acquire}
        />
      {/if}
      {#if planned && isWhole}<Trainers {preview} {previewWith} bind:trainerId />{/if}
    </div>
  </div>
  {#snippet footer()}
    <p aria-live="polite">
      {#if !trainerId}
        Choose a trainer.
      {:else if !isWhole}
        Working it out for all {count(dogs.length, 'dog')}…
      {:else if preview.last !== undefined}
        Finished on <b>{dateText(preview.last)}</b>, after {count(
          preview.last + 1 - campaign.info.day,
          'full day',
        )}.
      {/if}
    </p>
  {/snippet}
</Dialog>

<style>
  .planner {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 24rem), 1fr));
    gap: var(--gap-3) var(--gap-5);
  }

  .outcome {
    gap: var(--gap-3);
  }
</style>
