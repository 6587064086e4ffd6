<script lang="ts">
  import { tick } from 'svelte';

  interface Props {
    label: string;
    /** Bind it in a form; give `onsave` where it shows something stored. */
    checked: boolean;
    onsave?(checked: boolean): unknown;
    hint?: string;
    bare?: boolean;
    disabled?: boolean;
  }

  let { label, checked = $bindable(), onsave, hint, bare, disabled }: Props = $props();

  async function onchange({ currentTarget: box }: Event & { currentTarget: HTMLInputElement }) {
    if (onsave) await onsave(box.checked);
    else checked = box.checked;
    await tick();
    if (box.isConnected) box.checked = checked;
  }
</script>

<label class="row">
  <input type="checkbox" {checked} {disabled} {onchange} />
  <span class={{ unseen: bare }}>
    {label}
    {#if hint}<span class="muted small">{hint}</span>{/if}
  </span>
</label>

<style>
  .muted {
    margin-left: var(--gap-1);
  }

  label {
    position: relative;
    min-height: 1.5rem;
    cursor: pointer;
  }
</style>
