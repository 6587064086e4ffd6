<!-- The words around the dice that `Ink.orders` draws from the same corner. -->
<script lang="ts">
  import { facesText, type CardOrders } from '@houndmaster/rules/print/card-orders';

  let { orders, left, top }: { orders: CardOrders; left: number; top: number } = $props();

  const rows = $derived(
    orders.rows
      .map(({ label, faces, note }) => `${label}\t${faces ? '\t\t' : ''}${facesText(faces)} ${note}`)
      .join('\n'),
  );
</script>

<div class="aside" style="left:{left}px;top:{top}px">{orders.heading}</div>
<div class={orders.warning ? 'warning' : 'fine'} style="left:{left}px;top:{top + 16}px">
  {orders.warning || rows}
</div>

<style>
  div {
    line-height: 15px;
  }

  /* One stop comes before the dice, and the third after them. */
  .fine {
    tab-size: 48px;
  }

  .warning {
    width: 210px;
    padding-top: 3px;
    font-size: 13px;
    font-weight: 600;
    white-space: normal;
  }
</style>
