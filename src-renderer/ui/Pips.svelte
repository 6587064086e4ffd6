<script lang="ts">
  let { filled, of = 10 }: { filled: number; of?: number } = $props();
</script>

<svg viewBox="0 0 {of * 10} 10" style:width="{of}em" aria-hidden="true">
  {#each { length: of }, index}
    <circle cx={index * 10 + 5} cy="5" r="3.6" fill={index < filled ? 'currentColor' : 'none'} />
  {/each}
</svg>

<style>
  svg {
    height: 1em;
    stroke: currentColor;
    stroke-width: 0.7;
  }
</style>
