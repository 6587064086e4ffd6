<!-- The words around the dice that `Ink.orders` draws from the same corner. -->
<script lang="ts">
  import { rowText, type OrderWords } from '@houndmaster/rules/encounter/order-words';

  let { orders, left, top }: { orders: OrderWords; left: number; top: number } = $props();

  const rows = $derived(
    orders.rows.map((row) => `${row.label}\t${row.faces ? '\t\t' : ''}${rowText(row)}`).join('\n'),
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
