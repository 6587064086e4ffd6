<script lang="ts">
  import NumberField from '../ui/NumberField.svelte';

  let { label, day, onsave }: { label: string; day: number; onsave(day: number): unknown } = $props();
</script>

<NumberField {label} bare value={day + 1} onsave={(typed) => onsave(typed - 1)} />
