<script lang="ts">
  import { checkOdds } from '@houndmaster/rules/kennel/checks';
  import type { Hunt } from '@houndmaster/rules/model/work';
  import { plentyIds } from '@houndmaster/rules/model/work-vocabulary';
  import { capitalised, count, listedNames } from '@houndmaster/rules/words';
  import type { Field } from '@houndmaster/rules/work/field';
  import { huntNoses, huntPacks, sendings } from '@houndmaster/rules/work/hunt';
  import { findOdds, runDownOdds, sendOdds } from '@houndmaster/rules/work/hunt-odds';
  import GmOnly from '../../parts/GmOnly.svelte';
  import Select from '../../ui/Select.svelte';
  import OrderDice from '../OrderDice.svelte';
  import CatchOdds from './CatchOdds.svelte';
  import Chance from './Chance.svelte';
  import { editWork, effectText } from './edit-work';
  import Noses from './Noses.svelte';
  import Panes from './Panes.svelte';
  import Tactics from './Tactics.svelte';

  const MOST_TEAMS = 4;

  let { field }: { field: Field<Hunt> } = $props();
  const { game, plenty, step } = $derived(field.work);
  const { hunt } = $derived(field.campaign.ruleset);
  /** The scene keeps its quarry, even if the rules have lost it since. */
  const quarries = $derived(
    hunt.quarries.some(({ name }) => name === game.name)
      ? hunt.quarries.map((other) => (other.name === game.name ? game : other))
      : [game, ...hunt.quarries],
  );
  const teams = $derived(sendings(field));
  const packs = $derived(step === 'chase' ? huntPacks(field) : undefined);
</script>

<Panes>
  {#snippet settings()}
    {#if step === 'find'}
      <Select
        label="Quarry"
        value={game}
        options={quarries.map((quarry) => [quarry, capitalised(quarry.name)])}
        onsave={(game) => editWork(field, { game })}
      />
      <GmOnly>
        <Select
          label="Game here is"
          value={plenty}
          options={plentyIds.map((id) => [
            id,
            [capitalised(id), id !== 'usual' && effectText(hunt[id])].filter(Boolean).join(', '),
          ])}
          onsave={(plenty) => editWork(field, { plenty })}
        />
      </GmOnly>
    {/if}
    <p class="muted small">
      The {game.name}
      {game.move === null ? 'flies' : `has move ${game.move}`}{game.sprints ? ', but soon tires' : ''}. It
      gives
      {game.food ? count(game.food, 'day') : 'nothing in the way'} of food.
    </p>
    {#if packs?.party.slowest}
      <Tactics {field} {packs} />
    {:else}
      {#each teams.slice(0, MOST_TEAMS) as { dogs, faces } (dogs[0]?.id)}
        <div><b>{listedNames(dogs, 3)}</b> <OrderDice {faces} /></div>
      {:else}
        <p class="caution small">No dog that takes part has a handler or an owner here to send it in.</p>
      {/each}
      {#if teams.length > MOST_TEAMS}<p class="muted small">
          And {count(teams.length - MOST_TEAMS, 'more team')}.
        </p>{/if}
    {/if}
  {/snippet}
  {#snippet odds()}
    {#if packs}
      {#if packs.party.slowest}<CatchOdds {field} {packs} />{/if}
    {:else if step !== 'shot'}
      {#if step === 'find'}<GmOnly><Chance odds={findOdds(field)} of="to find one today" /></GmOnly>{/if}
      <Chance odds={sendOdds(field)} of="that a dog goes in" />
      {#if game.move !== null}<Chance odds={runDownOdds(field)} of="to run it down, once found" />{/if}
    {/if}
  {/snippet}
  <Noses {field} noses={huntNoses(field)} chances={{ 'Each search': ({ check }) => checkOdds(check) }} />
</Panes>
