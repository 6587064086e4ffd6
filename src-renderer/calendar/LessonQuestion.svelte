<script lang="ts">
  import { skillLabel } from '@houndmaster/rules/ruleset/find-skill';
  import type { LessonDecision } from '@houndmaster/rules/time/decisions';
  import { run } from '../app/backend.svelte';
  import { campaign } from '../app/state.svelte';
  import RuleTag from '../parts/RuleTag.svelte';
  import { showTrack } from './actions';

  let { decision }: { decision: LessonDecision } = $props();
  const { dog, lesson, holdup } = $derived(decision);
  const skill = $derived(skillLabel(lesson, campaign.ruleset));
  const target = $derived({ dogId: dog.id, lessonId: lesson.id });
</script>

<p>
  {holdup ? `${dog.name}’s lesson in ${skill} ${holdup.text}.` : `${dog.name} has failed to learn ${skill}.`}
  <RuleTag id={holdup?.rule ?? 'secret-check'} brief />
</p>
<div class="row wrap">
  {#if !holdup}
    <button class="small" onclick={() => run('lesson.retry', target)}>Try again</button>
  {:else if holdup.hindrance === 'leftover'}
    <button class="small" onclick={() => run('lesson.forfeit', target)}>
      Give up the spare slots, and teach it as acquired
    </button>
  {/if}
  <button class="small" onclick={() => run('lesson.drop', target)}>Drop it</button>
  <button class="small" onclick={() => showTrack(dog.id, lesson.id)}>Open…</button>
</div>
