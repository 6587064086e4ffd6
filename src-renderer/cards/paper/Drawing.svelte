<script lang="ts" module>
  import { INK_SCALE, pens, type Ink } from './ink';

  const penList = Object.entries(pens) as [
    keyof typeof pens,
    { width: number; stroke: string; fill?: string },
  ][];
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';

  let { ink, width, height, children }: { ink: Ink; width: number; height: number; children?: Snippet } =
    $props();
</script>

<svg class="ink" {width} {height} viewBox="0 0 {width * INK_SCALE} {height * INK_SCALE}" aria-hidden="true">
  {#each penList.filter(([pen]) => ink.paths[pen]) as [pen, { width, stroke, fill }] (pen)}
    <path d={ink.paths[pen]} {stroke} {fill} stroke-width={width * INK_SCALE} />
  {/each}{@render children?.()}
</svg>
