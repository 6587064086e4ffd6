<script lang="ts">
  import { hpLeft } from '@houndmaster/rules/kennel/stats';
  import { isKnownPerson } from '@houndmaster/rules/model/known';
  import type { Person } from '@houndmaster/rules/model/person';
  import { handlerTitle } from '@houndmaster/rules/model/vocabulary';
  import { run } from '../app/backend.svelte';
  import { navigation } from '../app/navigation.svelte';
  import { app, campaign } from '../app/state.svelte';
  import { byName } from '../parts/dog-listing';
  import { kindNames } from '../parts/options';
  import AddForm from '../ui/AddForm.svelte';
  import Empty from '../ui/Empty.svelte';
  import HpBar from '../ui/HpBar.svelte';
  import ListBox from '../ui/ListBox.svelte';
  import { dogsForAll, editParty } from './actions';
  import PersonSheet from './PersonSheet.svelte';
  import Split from './Split.svelte';

  const people = $derived(
    [...campaign.people.values()].sort(
      (a, b) => Number(a.dead) - Number(b.dead) || Number(b.party) - Number(a.party) || byName(a, b),
    ),
  );
  const chosen = $derived(campaign.people.get(navigation.personId ?? 0) ?? people[0]);

  async function add(name: string) {
    const added = await run('person.add', { name });
    if (added) navigation.personId = added.id;
    return added;
  }

  const describe = (person: Person) =>
    [kindNames[person.kind], ...person.handles.map(handlerTitle)].join(', ');
</script>

<Split>
  {#snippet list()}
    <div class="people stack">
      <AddForm label="New person’s name" onadd={add} />
      <div class="row wrap">
        <button class="small" onclick={editParty}>Party grid…</button>
        <button class="small" onclick={dogsForAll}>A dog for everyone…</button>
      </div>
    </div>
    {#if people.length}
      <ListBox
        label="People"
        items={people}
        keyOf={({ id }) => id}
        isChosen={(person) => person === chosen}
        activeKey={chosen?.id}
        onchoose={({ id }) => (navigation.personId = id)}
      >
        {#snippet row(person)}
          <div class="person row">
            <div class="grow">
              <div class="serif clip name">{person.name}</div>
              <div class="muted small clip">{describe(person)}</div>
            </div>
            {#if !isKnownPerson(person) && !app.withholds(person)}<span class="badge secret">
                secret
              </span>{/if}
            {#if person.dead}<span class="badge alarm">dead</span>{:else if !app.withholds(person)}<HpBar
                hp={hpLeft(person.hp, person.wounds, campaign.ruleset)}
                most={person.hp}
              />{/if}
          </div>
        {/snippet}
      </ListBox>
    {/if}
  {/snippet}
  {#each chosen ? [chosen] : [] as person (person.id)}
    <PersonSheet {person} />
  {:else}
    <Empty
      title="Nobody here yet"
      text="Type a name on the left and press Enter. A name is all that a person needs."
      dog="terrier"
    />
  {/each}
</Split>

<style>
  .people {
    padding: var(--gap-2);
  }

  .person {
    height: 2.75rem;
    padding-inline: var(--gap-3);
  }

  .name {
    font-size: 1.0625rem;
  }
</style>
