<script lang="ts">
  import { presetNamed } from '@houndmaster/rules/ruleset/effect-list';
  import type { Preset } from '@houndmaster/rules/model/effect';
  import { defaultRuleset } from '@houndmaster/rules/ruleset/default';
  import { lastsText, workingsText } from '@houndmaster/rules/ruleset/effect-words';
  import { capitalised } from '@houndmaster/rules/words';
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import X from '@lucide/svelte/icons/x';
  import { campaign } from '../app/state.svelte';
  import EffectFields from '../parts/EffectFields.svelte';
  import AddForm from '../ui/AddForm.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import { editRules } from './edit-rules';
  import RuleTable from './RuleTable.svelte';

  const { effects } = $derived(campaign.ruleset);
  // By place, not by name, so that an effect stays open while it is renamed.
  let open = $state<number>();

  /** A standard effect that was removed comes back whole when its name is typed. */
  async function add(name: string) {
    const preset: Preset = presetNamed(defaultRuleset, name);
    const done = await editRules('effects', (copy) => copy.push(preset));
    if (done) open = effects.length - 1;
    return done;
  }

  async function remove(index: number) {
    const done = await editRules('effects', (copy) => copy.splice(index, 1));
    if (done && open !== undefined && open >= index) open = open === index ? undefined : open - 1;
  }

  const bringIntoView = (form: HTMLElement) => form.scrollIntoView({ block: 'nearest' });
</script>

<div class="page stack scroll">
  <RuleTable title="Effects" table="effects" rule="effects">
    <p class="muted">
      These are offered in a fight. Changing one leaves it as it was on those who already have it.
    </p>
    <ul>
      {#each effects as preset, index (index)}
        {const Arrow = $derived(open === index ? ChevronDown : ChevronRight)}
        <li>
          <div class="row">
            <button
              class="quiet grow summary"
              aria-expanded={open === index}
              onclick={() => (open = open === index ? undefined : index)}
            >
              <Arrow />
              <b class="clip">{preset.name}</b>
              <span>{capitalised(workingsText(preset)) || 'Only a reminder'}</span>
              <span class="muted">{capitalised(lastsText(preset))}</span>
            </button>
            <IconButton icon={X} label="Remove {preset.name}" onclick={() => remove(index)} />
          </div>
          {#if open === index}
            <div class="panel" role="group" aria-label={preset.name} {@attach bringIntoView}>
              <EffectFields
                {preset}
                onsave={(next) => editRules('effects', (copy) => (copy[index] = next))}
              />
            </div>
          {/if}
        </li>
      {:else}
        <li class="muted">There are no effects. Add one below, or reset the list.</li>
      {/each}
    </ul>
    <AddForm label="New effect’s name" onadd={add} />
  </RuleTable>
</div>

<style>
  li {
    border-bottom: 1px solid var(--line);
  }

  .summary {
    display: grid;
    grid-template-columns: auto minmax(0, 2fr) minmax(0, 5fr) minmax(0, 3fr);
    gap: var(--gap-2);
    padding-inline: var(--gap-1);
    text-align: start;
    white-space: normal;
  }

  b {
    font-weight: 600;
  }

  .panel {
    margin: var(--gap-1) 0 var(--gap-2);
  }
</style>
