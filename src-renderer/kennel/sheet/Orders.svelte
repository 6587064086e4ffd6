<script lang="ts">
  import { oddsText, orderWords, rowText } from '@houndmaster/rules/encounter/order-words';
  import { standingOrders } from '@houndmaster/rules/encounter/standing-orders';
  import type { Dog } from '@houndmaster/rules/model/dog';
  import { indexes } from '../../app/indexes.svelte';
  import { campaign } from '../../app/state.svelte';
  import Section from '../../parts/Section.svelte';
  import DieFaces from '../../ui/DieFaces.svelte';

  let { dog }: { dog: Dog } = $props();
  const orders = $derived(standingOrders(campaign, dog, indexes.handlerOf));
  const { heading, rows, warning, game } = $derived(orderWords(orders));
</script>

<Section title="Orders" rule="commander">
  {#if orders.faces}
    <div>
      <p>{heading}:</p>
      <dl class="small">
        {#each rows as row (row.label)}
          <dt>{row.label}</dt>
          <dd>
            {#if row.faces}<DieFaces good={row.faces} />{/if}
            {rowText(row)}
          </dd>
        {/each}
      </dl>
      {#if orders.faces.obeys || orders.faces.wrong}<p class="muted small">{oddsText(orders.faces)}</p>{/if}
    </div>
    {#if orders.game}
      <div>
        <p>{game}</p>
        <p class="muted small">{oddsText(orders.game.faces)}</p>
      </div>
    {/if}
  {/if}
  {#if warning}<p class={orders.loose ? 'caution' : 'muted'}>{warning}</p>{/if}
  {#if orders.otherHandler}<p class="muted small">Its handler is {orders.otherHandler}.</p>{/if}
</Section>

<style>
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    column-gap: var(--gap-2);
  }
</style>
