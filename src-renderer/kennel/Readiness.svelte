<script lang="ts">
  import { readiness, remedyLabel, type Concern, type Remedy } from '@houndmaster/rules/kennel/readiness';
  import Info from '@lucide/svelte/icons/info';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { runAndTell } from '../app/backend.svelte';
  import { navigation } from '../app/navigation.svelte';
  import { campaign } from '../app/state.svelte';
  import RuleTag from '../parts/RuleTag.svelte';
  import Empty from '../ui/Empty.svelte';
  import { bondParty } from './actions';

  const MOST_SHOWN = 100;

  const concerns = $derived(readiness(campaign));

  function mend({ dogIds: ids }: Concern, remedy: Remedy) {
    switch (remedy.kind) {
      case 'handler':
        return runAndTell('team.handOver', { dogIds: ids, handlerId: remedy.person.id, role: remedy.role });
      case 'acclimate':
        return runAndTell('dog.setAcclimated', { ids, to: 'people', id: remedy.person.id, acclimated: true });
      case 'school':
        return runAndTell('dog.school', { ids, schooling: 'trained' });
      case 'teach':
        return runAndTell('dog.addSkill', { ids, skillId: remedy.skill.id });
    }
  }
</script>

<div class="page stack scroll">
  {#if concerns.length}
    <div class="row wrap">
      <h2 class="grow">Before you sit down to play</h2>
      <button onclick={bondParty}>Make the party every dog’s pack</button>
    </div>
    <ul>
      {#each concerns.slice(0, MOST_SHOWN) as concern, index (index)}
        {const { text, rule, grave, secret, dogIds, remedy } = $derived(concern)}
        <li class="row wrap">
          <span class={['mark', { grave }]} role="img" aria-label={grave ? 'Danger' : 'Note'}>
            {#if grave}<TriangleAlert />{:else}<Info />{/if}
          </span>
          <p class="grow">
            {text}
            {#if secret}<span class="badge secret">secret</span>{/if}
            <RuleTag id={rule} brief />
          </p>
          {#if remedy}<button onclick={() => mend(concern, remedy)}>{remedyLabel(remedy)}</button>{/if}
          {#if dogIds.length}<button onclick={() => navigation.showDogs(dogIds)}>Show</button>{/if}
        </li>
      {/each}
    </ul>
    {#if concerns.length > MOST_SHOWN}<p class="muted">
        {concerns.length - MOST_SHOWN} lesser ones will show as these are mended.
      </p>{/if}
  {:else if campaign.dogs.size}
    <Empty
      title="Ready for the table"
      text="Every dog has a master whom it obeys, the first skill of its role, and a handler if it needs one."
      dog="pointer"
    >
      <button onclick={bondParty}>Make the party every dog’s pack</button>
      <button class="primary" onclick={() => navigation.go('cards')}>Print the cards</button>
    </Empty>
  {:else}
    <Empty
      title="No dogs to check"
      text="Once there are dogs, this list says what would go wrong at the table."
    />
  {/if}
</div>

<style>
  li {
    padding-block: var(--gap-2);
    border-bottom: 1px solid var(--line);
  }

  p {
    min-width: 16rem;
  }

  .mark {
    display: flex;
    color: var(--muted);
    font-size: var(--text-large);
  }

  .grave {
    color: var(--accent);
  }
</style>
