<!-- Boxes for the plain figures of one of the ruleset's tables, or of a record inside it. -->
<script lang="ts" generics="Table extends keyof Ruleset, Part extends object = Ruleset[Table]">
  import type { Ruleset } from '@houndmaster/rules/model/ruleset';
  import { campaign } from '../app/state.svelte';
  import NumberField from '../ui/NumberField.svelte';
  import TextField from '../ui/TextField.svelte';
  import { editRules } from './edit-rules';

  interface Props {
    table: Table;
    part?(table: Ruleset[Table]): Part;
    labels: { [Field in keyof Part]?: string };
    signed?: boolean;
  }

  let { table, part = (whole) => whole as Part, labels, signed }: Props = $props();
</script>

<div class="fields">
  {#each Object.entries(labels) as [field, label] (field)}
    {const value = $derived(part(campaign.ruleset[table])[field as keyof Part])}
    {const onsave = (typed: string | number) =>
      editRules(table, (copy) => Object.assign(part(copy), { [field]: typed }))}
    {#if typeof value === 'number'}
      <NumberField label={String(label)} {value} {signed} {onsave} />
    {:else}
      <TextField label={String(label)} value={String(value)} {onsave} />
    {/if}
  {/each}
</div>

<style>
  .fields {
    grid-template-columns: repeat(auto-fill, minmax(10rem, 1fr));
  }

  .fields :global(input) {
    width: 5rem;
    text-align: center;
  }
</style>
