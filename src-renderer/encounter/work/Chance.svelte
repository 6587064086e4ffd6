<!-- A chance in per cent. Pointing at it gives the exact fraction. -->
<script lang="ts">
  import { percent } from '@houndmaster/rules/words';
  import type Fraction from 'fraction.js';
  import { tip } from '../../ui/tip';
  import Headline from './Headline.svelte';

  /** With `of` it is a headline, and says what it is the chance of. */
  let { odds, of }: { odds: Fraction; of?: string } = $props();
  const LONGEST_FRACTION = 24;
  const exact = $derived(odds.toFraction());
  const rounded = $derived(percent(odds));
  const text = $derived(
    exact.includes('/') ? ({ '0%': '<1%', '100%': '>99%' }[rounded] ?? rounded) : rounded,
  );
</script>

<span
  {@attach tip(() =>
    exact.length > LONGEST_FRACTION ? `${odds.mul(100).round(4).toString()}%` : `Exactly ${exact}`,
  )}
>
  {#if of}<Headline {text} {of} />{:else}{text}{/if}
</span>
