<script lang="ts">
  import { ordersFromMaster } from '@houndmaster/rules/encounter/master-orders';
  import type { Dog } from '@houndmaster/rules/model/dog';
  import { indexes } from '../../app/indexes.svelte';
  import { campaign } from '../../app/state.svelte';
  import OrderDice from '../../parts/OrderDice.svelte';
  import Section from '../../parts/Section.svelte';
  import DieFaces from '../../ui/DieFaces.svelte';

  let { dog }: { dog: Dog } = $props();
  const orders = $derived(ordersFromMaster(campaign, dog, indexes.handlerOf));
</script>

<Section title="Orders" rule="commander">
  {#if orders.warning}<p class="caution">{orders.warning}</p>{/if}
  {#if orders.faces}
    <div>
      <p>Sent to attack by {orders.master}, as {orders.as}{orders.wrongOnlyInCrowd ? ', in a crowd' : ''}:</p>
      <OrderDice faces={orders.faces} />
      {#if orders.wrongOnlyInCrowd}<p class="muted small">
          Out of a crowd it never has the wrong target.
        </p>{/if}
    </div>
    {#if orders.game}
      <div>
        <p>Against its game, {orders.game.quarry}:</p>
        <OrderDice faces={orders.game.faces} />
      </div>
    {/if}
    {#if orders.callOff}<p class="small">Called off on <DieFaces good={orders.callOff} /></p>{/if}
  {:else}
    <p class="muted">
      {orders.master
        ? `It takes no attack order from ${orders.master}.`
        : 'It has no master to take orders from.'}
    </p>
  {/if}
  {#if orders.otherHandler}<p class="muted small">Its handler is {orders.otherHandler}.</p>{/if}
</Section>
