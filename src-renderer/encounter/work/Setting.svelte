<!-- A number among the conditions, with its meaning beside it. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import NumberField from '../../ui/NumberField.svelte';

  let { hint, ...field }: ComponentProps<typeof NumberField> & { hint?: string } = $props();
</script>

<div class="row">
  <NumberField bare {...field} />
  <span><span aria-hidden="true">{field.label}</span> <span class="muted small">{hint}</span></span>
</div>
