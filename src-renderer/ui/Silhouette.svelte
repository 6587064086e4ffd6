<script lang="ts">
  import type { DogType } from '@houndmaster/rules/model/vocabulary';
  import { silhouettes } from './silhouettes';

  let { type }: { type: DogType } = $props();
</script>

<svg viewBox="0 0 100 72" aria-hidden="true"><path d={silhouettes[type]} /></svg>

<style>
  svg {
    width: 1.39em;
    height: 1em;
    fill: currentColor;
  }
</style>
