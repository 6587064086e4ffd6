<script lang="ts">
  import { isRealDie } from '@houndmaster/rules/dice/notation';
  import type { Roll } from '@houndmaster/rules/model/journal';
  import { faceRange } from '@houndmaster/rules/words';

  let { roll }: { roll: Roll } = $props();
  const real = $derived(isRealDie(roll.sides));
</script>

<span
  class={['die', roll.good?.includes(roll.face) && 'good']}
  title="{roll.why}{roll.table ? ', given by the GM' : ''}"
>
  <span class="sides">{real ? `d${roll.sides}` : 'pick'}</span>
  <b>{roll.face}</b>
  {#if !real}<span>of {roll.sides}{roll.good ? ',' : ''}</span>{/if}
  {#if roll.good}<span class="needs">on {faceRange(roll.good)}</span>{/if}
</span>

<style>
  .die {
    display: inline-flex;
    align-items: baseline;
    gap: 0.25em;
    color: var(--muted);
    font-size: 0.75rem;
    white-space: nowrap;
  }

  b {
    min-width: 1.25rem;
    border: 1px solid var(--ink);
    border-radius: var(--radius);
    color: var(--ink);
    font-size: var(--text-small);
    line-height: 1.3;
    text-align: center;
  }

  .good b {
    background: var(--ink);
    color: var(--paper);
  }
</style>
