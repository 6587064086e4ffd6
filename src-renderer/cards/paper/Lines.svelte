<script lang="ts">
  import type { Line } from '@houndmaster/rules/views/flow';
  import { LINE_HEIGHT } from './type';

  let { lines, left, top, margin }: { lines: Line[]; left: number; top: number; margin: number } = $props();
</script>

{#each lines as { label, text, voice }, index (index)}
  {const y = $derived(top + index * LINE_HEIGHT)}
  {#if label}<div class="label" style="left:{left}px;top:{y}px">{label}</div>{/if}
  {#if text}<div class={voice} style="left:{left + margin}px;top:{y}px">{text}</div>{/if}
{/each}
