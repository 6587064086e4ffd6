<script lang="ts">
  import { flawsOf } from '@houndmaster/rules/kennel/market';
  import { partyMembers } from '@houndmaster/rules/kennel/party';
  import { askingPrice } from '@houndmaster/rules/kennel/price';
  import { schoolingOf } from '@houndmaster/rules/kennel/schooling';
  import type { Id } from '@houndmaster/rules/model/fields';
  import type { Market } from '@houndmaster/rules/model/market';
  import type { Snippet } from 'svelte';
  import { run, runAndTell } from '../../app/backend.svelte';
  import { navigation } from '../../app/navigation.svelte';
  import { notices } from '../../app/notices.svelte';
  import { campaign } from '../../app/state.svelte';
  import PersonSelect from '../../parts/PersonSelect.svelte';
  import NumberField from '../../ui/NumberField.svelte';
  import TextField from '../../ui/TextField.svelte';
  import DogSummary from '../DogSummary.svelte';
  import Revealed from '../Revealed.svelte';

  /** `children` are the controls for going to another market. */
  let { market, children }: { market: Market; children: Snippet } = $props();
  const { id, stock } = $derived(market);

  let chosenId = $state<Id | null>(partyMembers(campaign)[0]?.id ?? null);
  const buyer = $derived(campaign.people.get(chosenId ?? 0));

  const buy = (dogId: Id) =>
    buyer
      ? runAndTell('market.buy', { id, dogId, buyerId: buyer.id })
      : notices.error('Choose the buyer first.');
</script>

<header class="row wrap">
  <span class="name row grow">
    <TextField
      label="Market’s name"
      bare
      class="quiet serif grow"
      value={market.name}
      onsave={(name) => run('market.edit', { id, name })}
    />
  </span>
  {@render children()}
  <button onclick={() => runAndTell('market.remove', { id })}>Remove</button>
</header>
<Revealed
  revealed={market.revealed}
  hint="Until then it is not shown while secrets are hidden."
  onsave={(revealed) => run('market.edit', { id, revealed })}
/>
{#if stock.length}
  <div class="row wrap buying">
    <PersonSelect label="Buyer" value={buyer?.id ?? null} onsave={(id) => (chosenId = id)} />
    <span class="grow"></span>
    <button onclick={() => navigation.showCards([id], 'prices')}>Print the price list</button>
  </div>
  <ul>
    {#each stock as dog (dog.id)}
      <li>
        <div class="row">
          <DogSummary {dog} />
          <span class="badge">{schoolingOf(dog)}</span>
          <NumberField
            label="Price of {dog.name}"
            bare
            class="quiet price"
            min={0}
            value={askingPrice(dog, campaign.ruleset)}
            onsave={(price) => run('market.setPrice', { id, dogId: dog.id, price })}
          />
          gp
          <button onclick={() => buy(dog.id)}>Buy <span class="unseen">{dog.name}</span></button>
        </div>
        {#each flawsOf(dog) as flaw (flaw)}<p class="secret small"><b>Secret flaw:</b> {flaw}</p>{/each}
      </li>
    {/each}
  </ul>
{:else}
  <p class="muted">Every dog here has been sold.</p>
{/if}

<style>
  .name {
    min-width: 10rem;
    font-size: var(--text-title);
  }

  .buying {
    align-items: end;
  }

  li {
    padding-block: var(--gap-2);
    border-top: 1px solid var(--line);
  }

  li :global(.price) {
    width: 4.5rem;
    font-size: var(--text-large);
    font-weight: 600;
    text-align: end;
  }

  li button {
    flex: none;
  }

  .secret {
    width: fit-content;
    margin: var(--gap-1) 0 0 3.625rem;
    padding-inline: var(--gap-2);
    border-radius: var(--radius);
  }
</style>
