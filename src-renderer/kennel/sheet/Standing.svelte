<script lang="ts">
  import { bondsOf } from '@houndmaster/rules/bonds/bond';
  import { hasMet, standingOf } from '@houndmaster/rules/kennel/relations';
  import type { Dog } from '@houndmaster/rules/model/dog';
  import type { Person } from '@houndmaster/rules/model/person';
  import type { Standing } from '@houndmaster/rules/model/vocabulary';
  import { run } from '../../app/backend.svelte';
  import { navigation } from '../../app/navigation.svelte';
  import { campaign } from '../../app/state.svelte';
  import Section from '../../parts/Section.svelte';
  import Menu, { type MenuItem } from '../../ui/Menu.svelte';
  import Acclimation from './Acclimation.svelte';

  const MOST_UNMET = 12;
  const rings = { alpha: 'Alpha', pack: 'Pack', friend: 'Friends', stranger: 'Strangers' };
  const moves = {
    alpha: 'Make alpha',
    pack: 'Make pack',
    friend: 'Make a friend',
    stranger: 'Make a stranger',
  };

  let { dog }: { dog: Dog } = $props();
  const ids = $derived([dog.id]);
  const people = $derived.by(() => {
    const everyone = [...campaign.people.values()];
    const isKnown = ({ id }: Person) => hasMet(dog, id) || dog.ownerIds.includes(id) || dog.masterId === id;
    return [
      ...everyone.filter(isKnown),
      ...everyone.filter((person) => person.party && !person.dead && !isKnown(person)).slice(0, MOST_UNMET),
    ];
  });

  function items({ id }: Person): MenuItem[] {
    const owner = dog.ownerIds.includes(id);
    return [
      ...(Object.keys(moves) as Standing[])
        .filter((standing) => standing !== standingOf(dog, id))
        .map((standing) => ({
          label: moves[standing],
          run: () => run('dog.setStanding', { ids, personId: id, standing }),
        })),
      'rule',
      {
        label: owner ? 'No longer an owner' : 'Count as an acclimated owner',
        run: () => run('dog.setAcclimated', { ids, to: 'people', id, acclimated: !owner }),
      },
      { label: 'Open their sheet', run: () => navigation.showPerson(id) },
    ];
  }
</script>

{#snippet ring(standing: Standing)}
  <div class="members" role="group" aria-label={rings[standing]}>
    <h3>{rings[standing]}</h3>
    <div class="row wrap">
      {#each people.filter(({ id }) => standingOf(dog, id) === standing) as person (person.id)}
        <Menu label={person.name} class="small" items={() => items(person)}>
          <span class="clip">{person.name}</span>
          {#if person.dead}<span class="muted">dead</span>{:else if dog.ownerIds.includes(person.id)}<span
              class="muted"
            >
              owner
            </span>{:else if bondsOf(dog).some(({ personId }) => personId === person.id)}<span class="muted">
              bonding
            </span>{/if}
        </Menu>
      {:else}
        <span class="muted small">Nobody</span>
      {/each}
    </div>
  </div>
{/snippet}

<Section title="Standing" rule="standing">
  {#snippet tools()}
    <button class="small" onclick={() => run('party.bond', { ids })}> Make the party its pack </button>
  {/snippet}
  <div class="ring outer">
    <div class="ring friends">
      <div class="ring pack">
        <div class="ring alpha">{@render ring('alpha')}</div>
        {@render ring('pack')}
      </div>
      {@render ring('friend')}
    </div>
    {@render ring('stranger')}
  </div>
  <Acclimation {dog} />
</Section>

<style>
  .ring {
    display: flex;
    flex: auto;
    min-width: 0;
    padding: 3px 0 3px 3px;
    border: 1px solid var(--edge);
    border-radius: 2.5rem;
  }

  .outer {
    flex: none;
    border-style: dashed;
  }

  .friends {
    background: var(--paper);
  }

  .pack {
    background: var(--sunk);
  }

  .alpha {
    flex-grow: 0;
    border-color: var(--accent);
    background: var(--accent-wash);
  }

  .members {
    flex: auto;
    align-self: center;
    min-width: 5rem;
    padding: var(--gap-1) var(--gap-4) var(--gap-2);
  }

  .members .row {
    gap: var(--gap-1);
    min-height: 1.5rem;
  }

  h3 {
    font-size: var(--text-body);
  }
</style>
