<script lang="ts">
  import { settlementIds, type Settlement } from '@houndmaster/rules/model/vocabulary';
  import { run } from '../../app/backend.svelte';
  import { navigation } from '../../app/navigation.svelte';
  import { app, campaign } from '../../app/state.svelte';
  import Empty from '../../ui/Empty.svelte';
  import Menu from '../../ui/Menu.svelte';
  import Select from '../../ui/Select.svelte';
  import Stock from './Stock.svelte';

  const markets = $derived([...campaign.markets.values()]);
  const market = $derived(campaign.markets.get(navigation.marketId ?? 0) ?? markets.at(-1));

  async function roll(settlement: Settlement) {
    const rolled = await run('market.roll', { settlement });
    if (rolled) navigation.marketId = rolled.id;
  }
</script>

<div class="page stack scroll">
  {#if market}
    {#key market.id}
      <Stock {market}>
        {#if markets.length > 1}
          <Select
            label="Market"
            bare
            value={market.id}
            options={markets.map(({ id, name }) => [id, name])}
            onsave={(id) => (navigation.marketId = id)}
          />
        {/if}
        <Menu
          label="New market"
          items={() => settlementIds.map((id) => ({ label: `In a ${id}`, run: () => roll(id) }))}
        />
      </Stock>
    {/key}
  {:else}
    <Empty
      title="No dogs are for sale"
      text="Roll a seller’s stock, print a price list for the players, and let them buy.{app.hideSecrets
        ? ''
        : ' Some dogs have a flaw that only you see.'}"
      dog="greyhound"
    >
      {#each settlementIds as id (id)}<button onclick={() => roll(id)}>A {id} market</button>{/each}
    </Empty>
  {/if}
</div>
