<script lang="ts">
  let { hp, most }: { hp: number; most: number } = $props();
</script>

<span
  class={['hp', hp * 2 <= most && 'low']}
  style:background-size="{(100 * Math.max(0, hp)) / most}% 3px, 100% 3px"
>
  {hp}/{most}
</span>

<style>
  .hp {
    --fill: var(--good);
    flex: none;
    min-width: 3rem;
    padding-bottom: 3px;
    background:
      linear-gradient(var(--fill), var(--fill)) no-repeat left bottom,
      linear-gradient(var(--line), var(--line)) no-repeat left bottom;
    font-size: var(--text-small);
    text-align: end;
  }

  .low {
    --fill: var(--accent);
  }
</style>
