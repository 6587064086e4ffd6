<!-- What is waiting on the GM: all of it, or what concerns one person. -->
<script lang="ts">
  import type { Id } from '@houndmaster/rules/model/fields';
  import { decisions, type Decision } from '@houndmaster/rules/time/decisions';
  import { figure } from '@houndmaster/rules/words';
  import { campaign } from '../app/state.svelte';
  import Section from '../parts/Section.svelte';
  import LessonQuestion from './LessonQuestion.svelte';
  import LifeQuestion from './LifeQuestion.svelte';
  import PersonQuestion from './PersonQuestion.svelte';

  const MOST_SHOWN = 12;

  let { personId }: { personId?: Id } = $props();
  const keyOf = (decision: Decision) =>
    `${decision.kind} ${'dog' in decision && decision.dog.id} ${'lesson' in decision && decision.lesson.id} ${'personId' in decision && decision.personId}`;
  const waiting = $derived(
    decisions(campaign).filter(
      (decision) => !personId || ('personId' in decision && decision.personId === personId),
    ),
  );
</script>

{#snippet list()}
  <ul class="stack">
    {#each waiting.slice(0, MOST_SHOWN) as decision (keyOf(decision))}
      <li class="stack caution">
        {#if decision.kind === 'lesson'}<LessonQuestion {decision} />{:else if 'dog' in decision}<LifeQuestion
            {decision}
          />{:else}<PersonQuestion {decision} />{/if}
      </li>
    {/each}
    {#if waiting.length > MOST_SHOWN}
      <li class="muted small">And {figure(waiting.length - MOST_SHOWN)} more, once these are settled.</li>
    {/if}
  </ul>
{/snippet}

{#if !personId}
  <Section title="Decisions">
    {#if waiting.length}{@render list()}{:else}<p class="muted">Nothing is waiting for you.</p>{/if}
  </Section>
{:else if waiting.length}
  {@render list()}
{/if}

<style>
  .caution {
    gap: var(--gap-1);
    padding-block: var(--gap-2);
  }
</style>
