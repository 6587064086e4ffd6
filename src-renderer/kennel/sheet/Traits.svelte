<script lang="ts">
  import { checkOdds, harderText, highestPass } from '@houndmaster/rules/kennel/checks';
  import type { Dog } from '@houndmaster/rules/model/dog';
  import { traitIds, type Trait } from '@houndmaster/rules/model/vocabulary';
  import { capitalised, percent, signed } from '@houndmaster/rules/words';
  import Dices from '@lucide/svelte/icons/dices';
  import { run } from '../../app/backend.svelte';
  import { app, campaign } from '../../app/state.svelte';
  import JournalLine from '../../parts/JournalLine.svelte';
  import Section from '../../parts/Section.svelte';
  import Menu from '../../ui/Menu.svelte';
  import NumberField from '../../ui/NumberField.svelte';
  import Pips from '../../ui/Pips.svelte';
  import { tip } from '../../ui/tip';
  import { difficulty } from './difficulty.svelte';
  import Nerve from './Nerve.svelte';
  import { scoreInCheck } from '@houndmaster/rules/kennel/age';
  import { traitBonus } from '@houndmaster/rules/kennel/traits';

  let { dog }: { dog: Dog } = $props();
  const { modifier } = $derived(difficulty);
  const page = $derived(app.lastPage);
  const lastRoll = $derived(
    page?.entries.length === 1 &&
      page.entries[0]?.dogId === dog.id &&
      page.action === app.history.undo?.overrulable
      ? page.entries[0]
      : undefined,
  );

  $effect(() => () => (difficulty.modifier = 0));

  const rerolls = () =>
    traitIds.map((trait) => ({
      label: `Reroll ${capitalised(trait)}`,
      run: () => run('dog.rerollTrait', { id: dog.id, trait }),
    }));

  function explain(trait: Trait) {
    const [roll, bonus] = [dog.rolls[trait], traitBonus(dog, trait, campaign.ruleset)];
    // A score that was typed may be out of any die's reach.
    const base = roll >= 1 && roll <= 10 ? `${roll} on the die, and` : 'The score was typed, and includes';
    const sum = bonus
      ? `${base} ${signed(bonus)} for ${dog.beast ? 'its wildness; 1 at least' : `the ${dog.type} type; 10 at most`}.\n`
      : '';
    return `${sum}Click to roll a check: it passes on ${highestPass({ score: scoreInCheck(dog, trait, campaign.ruleset), modifier })} or less on a d12.`;
  }
</script>

<Section title="Traits and checks" rule="trait-check">
  {#snippet tools()}
    <button class="small" data-repeats disabled={modifier <= -10} onclick={() => difficulty.modifier--}>
      Easier
    </button>
    <output class="small" aria-label="Difficulty">
      {modifier ? harderText(modifier) : 'Normal'}
    </output>
    <button class="small" data-repeats disabled={modifier >= 10} onclick={() => difficulty.modifier++}>
      Harder
    </button>
  {/snippet}
  <div>
    {#each traitIds as trait (trait)}
      {const name = $derived(capitalised(trait))}
      {const score = $derived(dog.traits[trait])}
      <div class="row trait">
        <span class="name">{name}</span>
        <NumberField
          label={name}
          bare
          class="quiet"
          min={1}
          max={10}
          value={score}
          onsave={(score) => run('dog.setTrait', { id: dog.id, trait, score })}
        />
        <button
          class="quiet grow"
          disabled={dog.status === 'dead'}
          onclick={() => run('dog.check', { id: dog.id, trait, modifier })}
          {@attach tip(() => explain(trait))}
        >
          <span class="unseen">Roll a check on {name}</span><Pips filled={score} /><span
            class="row muted small"
          >
            {percent(checkOdds({ score: scoreInCheck(dog, trait, campaign.ruleset), modifier }))}<Dices />
          </span>
        </button>
      </div>
    {/each}
  </div>
  <Nerve {dog}><Menu label="Reroll a score" class="small quiet" items={rerolls} /></Nerve>
  <div role="status">
    {#if lastRoll}<div class="result">
        <JournalLine entry={lastRoll} action={page?.action} line={page?.places[0]} />
      </div>{/if}
  </div>
</Section>

<style>
  output {
    min-width: 3.25rem;
    text-align: center;
  }

  .name {
    flex: none;
    width: 6.5rem;
  }

  .trait :global(input) {
    width: 2.5rem;
    padding: 0;
    font-size: var(--text-large);
    font-weight: 600;
  }

  .trait > button {
    justify-content: space-between;
    padding-inline: var(--gap-1);
  }

  .result {
    padding: var(--gap-1) var(--gap-2);
    border-left: 3px solid var(--accent);
    background: var(--paper);
  }
</style>
