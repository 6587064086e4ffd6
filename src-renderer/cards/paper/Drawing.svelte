<script lang="ts">
  import type { Snippet } from 'svelte';
  import { INK_SCALE, penList, type Ink } from './ink';

  let { ink, width, height, children }: { ink: Ink; width: number; height: number; children?: Snippet } =
    $props();
</script>

<svg class="ink" {width} {height} viewBox="0 0 {width * INK_SCALE} {height * INK_SCALE}" aria-hidden="true">
  {#each penList.filter(([pen]) => ink.paths[pen]) as [pen, { width, stroke, fill }] (pen)}
    <path d={ink.paths[pen]} {stroke} {fill} stroke-width={width * INK_SCALE} />
  {/each}{@render children?.()}
</svg>
