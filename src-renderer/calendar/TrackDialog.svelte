<!-- One lesson or clock, edited in place. It closes when that is gone. -->
<script lang="ts">
  import type { Id } from '@houndmaster/rules/model/fields';
  import { capitalised } from '@houndmaster/rules/words';
  import { modal } from '../app/modal.svelte';
  import { campaign } from '../app/state.svelte';
  import ClockDetail from '../bonds/ClockDetail.svelte';
  import Dialog from '../parts/Dialog.svelte';
  import LessonDetail from '../training/LessonDetail.svelte';
  import { outlookFor, tracksOf } from './tracks';

  let { dogId, id }: { dogId: Id; id: Id } = $props();
  const dog = $derived(campaign.dogs.get(dogId));
  const track = $derived(dog && tracksOf(dog, outlookFor([dog])).find((track) => track.id === id));
  const lesson = $derived(dog?.lessons.find((lesson) => lesson.id === id));
  const clock = $derived(dog?.clocks.find((clock) => clock.id === id));

  $effect(() => {
    if (!track) modal.close();
  });
</script>

{#if dog && track}
  <Dialog title="{dog.name}: {track.title}" width={38}>
    <p>{capitalised(track.status)}.</p>
    {#if lesson}
      <LessonDetail {dog} {lesson} prospect={track.prospect} />
    {:else if clock && clock.kind !== 'late-master'}
      <ClockDetail {dog} {clock} prospect={track.prospect} />
    {/if}
  </Dialog>
{/if}
