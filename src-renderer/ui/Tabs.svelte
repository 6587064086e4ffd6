<script lang="ts" generics="Tab extends string">
  let {
    label,
    tabs,
    value = $bindable(),
  }: {
    label: string;
    tabs: readonly (readonly [tab: Tab, label: string, count?: string])[];
    value: Tab;
  } = $props();

  function onkeydown({ key, currentTarget }: KeyboardEvent & { currentTarget: HTMLElement }, index: number) {
    const step = { ArrowRight: 1, ArrowLeft: tabs.length - 1 }[key];
    if (!step) return;
    const next = currentTarget.parentElement?.children[(index + step) % tabs.length] as HTMLElement;
    next.focus();
    next.click();
  }
</script>

<div role="tablist" aria-label={label}>
  {#each tabs as [tab, text, count], index (tab)}
    <button
      type="button"
      role="tab"
      class="quiet"
      aria-selected={tab === value}
      tabindex={tab === value ? 0 : -1}
      onclick={() => (value = tab)}
      onkeydown={(event) => onkeydown(event, index)}
    >
      {text}{#if count}<span class="muted small">{count}</span>{/if}
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: var(--gap-1);
  }

  button {
    border-width: 0 0 2px;
    border-radius: var(--radius) var(--radius) 0 0;
  }

  [aria-selected='true'] {
    border-color: var(--accent);
    color: var(--accent);
    font-weight: 600;
  }
</style>
