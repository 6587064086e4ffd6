<script lang="ts">
  import { readiness } from '@houndmaster/rules/kennel/readiness';
  import { figure } from '@houndmaster/rules/words';
  import Plus from '@lucide/svelte/icons/plus';
  import { tick } from 'svelte';
  import { offerActions, perform } from '../app/actions.svelte';
  import { navigation, type KennelTab } from '../app/navigation.svelte';
  import { campaign } from '../app/state.svelte';
  import Tabs from '../ui/Tabs.svelte';
  import { buyDogs, chooseDog, newDog } from './actions';
  import Dogs from './Dogs.svelte';
  import People from './People.svelte';
  import Readiness from './Readiness.svelte';
  import Teams from './Teams.svelte';

  const COUNT_DELAY_MS = 400;

  let concerns = $state(0);

  // The count reads every dog, so it waits for a pause.
  $effect(() => {
    void [campaign.dogs, campaign.people, campaign.teams, campaign.ruleset];
    const timer = setTimeout(() => (concerns = readiness(campaign).length), COUNT_DELAY_MS);
    return () => clearTimeout(timer);
  });

  async function focusIn(tab: KennelTab, selector: string) {
    navigation.kennelTab = tab;
    await tick();
    document.querySelector<HTMLElement>(selector)?.focus();
  }

  offerActions('Kennel', [
    { id: 'kennel.new', label: 'Roll a new dog', keys: ['n'], run: () => newDog() },
    { id: 'kennel.choose', label: 'Choose a new dog’s type and scores', keys: ['Shift+N'], run: chooseDog },
    { id: 'kennel.buy', label: 'Buy many dogs at once', keys: ['b'], run: buyDogs },
    {
      id: 'kennel.person',
      label: 'Add a person',
      keys: ['p'],
      run: () => focusIn('people', '.people form input'),
    },
    {
      id: 'kennel.search',
      label: 'Search the dogs',
      keys: ['/', 'Mod+F'],
      run: () => focusIn('dogs', 'input[type=search]'),
    },
  ]);

  const counted = (amount: number) => (amount ? figure(amount) : '');
</script>

<div class="toolbar">
  <h1>Kennel</h1>
  <Tabs
    label="Kennel"
    bind:value={navigation.kennelTab}
    tabs={[
      ['dogs', 'Dogs', counted(campaign.dogs.size)],
      ['people', 'People', counted(campaign.people.size)],
      ['teams', 'Teams', counted(campaign.teams.size)],
      ['market', 'Market'],
      ['readiness', 'Readiness', counted(concerns)],
    ]}
  />
  <span class="grow"></span>
  <div class="row">
    <button onclick={() => perform('file.import')}>Import…</button>
    <button onclick={buyDogs}>Buy dogs…</button>
    <button onclick={chooseDog}>Pick or type…</button>
    <button class="primary" onclick={() => newDog()}><Plus />New dog</button>
  </div>
</div>

{#if navigation.kennelTab === 'dogs'}
  <Dogs />
{:else if navigation.kennelTab === 'people'}
  <People />
{:else if navigation.kennelTab === 'teams'}
  <Teams />
{:else if navigation.kennelTab === 'market'}
  {#await import('./market/Markets.svelte') then { default: Markets }}<Markets />{/await}
{:else}
  <Readiness />
{/if}
