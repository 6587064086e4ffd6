<!-- The party's trainers side by side, for one plan. -->
<script lang="ts">
  import type { Id } from '@houndmaster/rules/model/fields';
  import type { Person } from '@houndmaster/rules/model/person';
  import type { Preview } from '@houndmaster/rules/time/plan-preview';
  import { highestProficient } from '@houndmaster/rules/training/progress';
  import { count, percent } from '@houndmaster/rules/words';
  import { campaign } from '../app/state.svelte';
  import RadioGroup from '../ui/RadioGroup.svelte';
  import { likelyTrainers, proficiencyNote } from './trainers';

  /** Each trainer costs a forecast of every dog, so for more only the chosen one is worked out. */
  const MOST_DOGS_COMPARED = 500;

  let {
    preview,
    previewWith,
    trainerId = $bindable(),
  }: { preview: Preview; previewWith(trainerId: Id): Preview; trainerId: Id | null } = $props();
  const acquiring = $derived(preview.dogs.some(({ acquired }) => acquired.length));
  const trainers = $derived(likelyTrainers());

  function lastDay({ id }: Person): number | undefined {
    if (id === trainerId) return preview.last;
    return preview.dogs.length <= MOST_DOGS_COMPARED ? previewWith(id).last : undefined;
  }

  function verdict(trainer: Person): string {
    if (acquiring && !trainer.animalTraining) return 'cannot teach acquired skills';
    const last = lastDay(trainer);
    return [
      last !== undefined && count(last + 1 - campaign.info.day, 'day'),
      acquiring && `${percent(highestProficient(trainer.wisdom) / 20)} a check`,
    ]
      .filter(Boolean)
      .join(', ');
  }
</script>

{#if trainers.length > 1}
  <RadioGroup
    label="The party’s trainers"
    bind:value={trainerId}
    options={trainers.map((trainer) => ({
      value: trainer.id,
      label: trainer.name,
      note: proficiencyNote(trainer),
      outcome: verdict(trainer),
    }))}
  />
{/if}
