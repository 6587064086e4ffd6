<script lang="ts">
  import { adoptableBy, possibleAdopters } from '@houndmaster/rules/bonds/orphans';
  import { personName } from '@houndmaster/rules/play/state';
  import { skillLabel } from '@houndmaster/rules/ruleset/find-skill';
  import type { PersonDecision } from '@houndmaster/rules/time/decisions';
  import { listed, listedNames } from '@houndmaster/rules/words';
  import { run } from '../app/backend.svelte';
  import { campaign } from '../app/state.svelte';
  import { handOver } from '../bonds/actions';
  import PersonSelect from '../parts/PersonSelect.svelte';
  import { proficiencyNote } from '../training/trainers';

  const MOST_NAMES = 4;

  let { decision }: { decision: PersonDecision } = $props();
  const { kind, personId, dogs, itemIds } = $derived(decision);
  const ids = $derived(dogs.map(({ id }) => id));
  const name = $derived(personName(campaign, personId) || 'someone who has left');
  const namesOf = (some: typeof dogs) => listedNames(some, MOST_NAMES);
  const names = $derived(namesOf(dogs));
  const are = $derived(dogs.length > 1 ? 'are' : 'is');

  const pausedLessons = () =>
    dogs.flatMap((dog) =>
      dog.lessons
        .filter(({ trainerId, state }) => (trainerId ?? 0) === personId && state !== 'failed')
        .map((lesson) => `${dog.name}’s ${skillLabel(lesson, campaign.ruleset)}`),
    );
  const choose = (returns: boolean) => run('bond.chooseMaster', { ids, raisedId: personId, returns });
</script>

{#if kind === 'pack'}
  <p>{names} {are} ready to count {name} as pack.</p>
  <div class="row wrap">
    <button class="small" onclick={() => run('bond.confirm', { ids, personId })}>Confirm</button>
    <button class="small" onclick={() => run('bond.defer', { ids, personId })}>Not yet</button>
  </div>
{:else if kind === 'orphans'}
  <p>{names} {are} orphaned by the death of {name}.</p>
  <div class="row wrap">
    {#each possibleAdopters(campaign, dogs).slice(0, MOST_NAMES) as adopter (adopter.id)}
      {const theirs = $derived(adoptableBy(dogs, adopter.id))}
      <button
        class="small adopts"
        onclick={() => run('bond.adopt', { ids: theirs.map(({ id }) => id), personId: adopter.id })}
      >
        {adopter.name} adopts {namesOf(theirs)}
      </button>
    {/each}
    <button class="small" onclick={() => handOver(ids)}>Choose…</button>
  </div>
{:else if kind === 'raised'}
  <p>{name} lives again, but {names} {are} now another’s.</p>
  <div class="row wrap">
    <button class="small" onclick={() => choose(true)}>Back to {name}</button>
    <button class="small" onclick={() => choose(false)}>Stay with the adopter</button>
  </div>
{:else if kind === 'untaught'}
  <p>Paused without {name}: {listed(pausedLessons(), MOST_NAMES)}.</p>
  <PersonSelect
    label="New trainer"
    value={null}
    note={proficiencyNote}
    onsave={(trainerId) => trainerId && run('lesson.setTrainer', { ids, lessonIds: itemIds, trainerId })}
  />
{:else}
  <p>The month’s work with {names} is paused without {name}.</p>
  <PersonSelect
    label="Who takes it over"
    value={null}
    onsave={(workerId) => workerId && run('job.setWorker', { ids, clockIds: itemIds, workerId })}
  />
  <button class="link" onclick={() => run('clock.stop', { ids, clockIds: itemIds })}>Give it up</button>
{/if}

<style>
  .adopts {
    flex-shrink: 1;
    max-width: 100%;
    text-align: start;
    white-space: normal;
  }
</style>
