<script lang="ts">
  let { text, of }: { text: string; of: string } = $props();
</script>

<span class="headline"><b class="serif">{text}</b> <span class="small">{of}</span></span>

<style>
  .headline {
    display: flex;
    flex-direction: column;
  }

  .serif {
    color: var(--accent);
    font-size: var(--text-title);
    line-height: 1.1;
  }
</style>
