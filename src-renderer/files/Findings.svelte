<script lang="ts">
  import type { Finding } from '@houndmaster/rules/exchange/read-roster';
  import { listed } from '@houndmaster/rules/words';
  import Paged from './Paged.svelte';

  let { label, findings }: { label: string; findings: Finding[] } = $props();
</script>

<Paged {label} items={findings}>
  {#snippet item({ rows, column, text })}
    <b>{rows.length > 1 ? 'Rows' : 'Row'} {listed(rows.map(String), 6)}, column {column}:</b>
    {text}
  {/snippet}
</Paged>
