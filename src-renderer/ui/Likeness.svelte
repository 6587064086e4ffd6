<!-- A dog's portrait if one is given, and otherwise its outline. Both are as wide. -->
<script lang="ts">
  import type { Build } from '@houndmaster/rules/model/builds';
  import { portraitUrl } from '@houndmaster/rules/model/portraits';
  import { outlines } from './outlines';

  let { build, portrait }: { build: Build; portrait?: string } = $props();
</script>

{#if portrait}
  <img src={portraitUrl(portrait)} alt="" />
{:else}
  <svg viewBox="0 0 100 72" aria-hidden="true"><path d={outlines[build]} /></svg>
{/if}

<style>
  svg {
    width: 1.39em;
    height: 1em;
    fill: currentColor;
    fill-rule: evenodd;
  }

  img {
    width: 1.39em;
    height: 1.39em;
    border-radius: 50%;
  }
</style>
