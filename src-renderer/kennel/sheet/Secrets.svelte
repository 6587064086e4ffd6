<script lang="ts">
  import { formatDate } from '@houndmaster/rules/dates/dates';
  import { mayThinkItselfAlpha } from '@houndmaster/rules/kennel/temperament';
  import type { Dog } from '@houndmaster/rules/model/dog';
  import X from '@lucide/svelte/icons/x';
  import { run } from '../../app/backend.svelte';
  import { campaign } from '../../app/state.svelte';
  import Section from '../../parts/Section.svelte';
  import AddForm from '../../ui/AddForm.svelte';
  import Check from '../../ui/Check.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import TextField from '../../ui/TextField.svelte';

  let { dog }: { dog: Dog } = $props();
  const { id } = $derived(dog);
</script>

<div class="panel secret">
  <Section title="For the GM alone" rule="mistreatment">
    <div class="halves">
      <div class="stack">
        <TextField
          label="Private notes"
          rows={2}
          value={dog.notes}
          onsave={(notes) => run('dog.editSecrets', { id, notes })}
        />
        <TextField
          label="False pedigree"
          placeholder="What it really is"
          value={dog.falsePedigree}
          onsave={(falsePedigree) => run('dog.editSecrets', { id, falsePedigree })}
        />
        <Check
          label="Takes itself for the alpha"
          hint={mayThinkItselfAlpha(dog.traits) ? 'Its traits suggest that it may.' : ''}
          checked={dog.ownAlpha}
          onsave={(ownAlpha) => run('dog.editSecrets', { id, ownAlpha })}
        />
      </div>
      <div class="stack">
        <span class="muted small">Mistreatment</span>
        {#each dog.mistreatment as { day, text }, index (index)}
          <div class="row">
            <span class="grow">
              <span class="muted small">{formatDate(campaign.calendar, day)}</span>
              {text}
            </span>
            <IconButton
              icon={X}
              label="Strike this out"
              onclick={() => run('mistreatment.remove', { id, index })}
            />
          </div>
        {/each}
        <AddForm
          label="Note mistreatment"
          placeholder="What was done to it"
          button="Note"
          onadd={(text) => run('mistreatment.add', { id, text })}
        />
        <Check
          label="About to desert"
          hint="The next encounter reminds you."
          checked={dog.deserting}
          onsave={(deserting) => run('dog.editSecrets', { id, deserting })}
        />
        {#if dog.mistreatment.length}<p class="caution">
            Local druids and rangers take notice of an abused dog, even one that stays.
          </p>{/if}
      </div>
    </div>
  </Section>
</div>

<style>
  .halves {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(18rem, 1fr));
    gap: var(--gap-3) var(--gap-5);
  }
</style>
