<script lang="ts">
  import { keepTotal, type Keep } from '@houndmaster/rules/time/keep';
  import { figure } from '@houndmaster/rules/words';

  const MOST_SHOWN = 200;

  let { bills }: { bills: Keep[] } = $props();
  let open = $state(false);
  const ours = $derived(bills.filter(({ known }) => known));
</script>

<details class="small" bind:open>
  <summary class="muted">Feed and wages: {figure(keepTotal(ours))} gp</summary>
  {#if open}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <div class="scroll" tabindex="0" role="group" aria-label="The bill, by master">
      <table>
        <thead><tr><th>Master</th><th>Feed, gp</th><th>Wages, gp</th><th>In all</th></tr></thead>
        <tbody>
          {#each bills.slice(0, MOST_SHOWN) as bill, index (index)}
            <tr>
              <td>
                {bill.payer || 'The party'}
                {#if !bill.known}<span class="badge secret">secret, and not in the sum</span>{/if}
              </td>
              <td>{figure(bill.feed)}</td>
              <td>{figure(bill.wages)}</td>
              <td>{figure(keepTotal([bill]))}</td>
            </tr>
          {/each}
        </tbody>
      </table>
      {#if bills.length > MOST_SHOWN}<p class="muted">And {figure(bills.length - MOST_SHOWN)} more.</p>{/if}
    </div>
  {/if}
</details>

<style>
  summary {
    min-height: 1.5rem;
    cursor: pointer;
  }

  .scroll {
    max-height: 12rem;
  }
</style>
