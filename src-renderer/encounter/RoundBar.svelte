<script lang="ts">
  import { isStanding } from '@houndmaster/rules/encounter/fight';
  import { needsInitiative, sideDie, turnOrderText } from '@houndmaster/rules/encounter/round';
  import { surpriseRoll, watchOf } from '@houndmaster/rules/encounter/watch';
  import { armyIds, otherArmy, sideNames } from '@houndmaster/rules/model/scene-vocabulary';
  import { count, percent } from '@houndmaster/rules/words';
  import { perform } from '../app/actions.svelte';
  import { run } from '../app/backend.svelte';
  import Check from '../ui/Check.svelte';
  import NumberField from '../ui/NumberField.svelte';
  import Select from '../ui/Select.svelte';
  import { tip } from '../ui/tip';
  import type { Board } from './board.svelte';
  import NextScene from './NextScene.svelte';
  import SceneBar from './SceneBar.svelte';

  let { board }: { board: Board } = $props();
  const { scene, fight, sceneId: id } = $derived(board);

  const decided = $derived(
    scene.stage === 'playing' &&
      armyIds.some(
        (side) => !fight.sides[side].some((fighter) => isStanding(fighter) && !fighter.sway.helpless),
      ),
  );

  function watchText(): string {
    const watch = watchOf(fight);
    const camp = otherArmy(fight.sneaking ?? 'foes');
    const chance = 1 - surpriseRoll(fight, camp, watch).alert.length / sideDie(fight.ruleset);
    return `${watch.text} Chance to surprise ${sideNames[camp]}: ${percent(chance)}.`;
  }
</script>

<SceneBar
  title={{ prepared: 'Prepared', playing: `Round ${fight.round}`, over: 'The fight is over' }[scene.stage]}
  isOver={board.isOver}
>
  {#if scene.stage === 'prepared'}
    <Select
      label="Who is sneaking"
      bare
      value={scene.sneaking}
      options={[
        [null, 'Nobody sneaks'],
        ['foes', 'The foes sneak up'],
        ['party', 'The party sneaks up'],
      ]}
      onsave={(sneaking) => run('scene.edit', { id, sneaking })}
    />
    {#if scene.sneaking}
      <span class="row" {@attach tip('Taken from the surprise roll of those crept up on')}>
        <span aria-hidden="true">Stealth</span>
        <NumberField
          label="Stealth"
          bare
          value={scene.stealth}
          onsave={(stealth) => run('scene.edit', { id, stealth })}
        />
      </span>
    {/if}
    <p class="grow small watch">{watchText()}</p>
    <button onclick={() => perform('encounter.camp')}>Make camp…</button>
    <button class="primary" onclick={() => perform('encounter.surprise')}>Roll surprise <kbd>W</kbd></button>
    <button onclick={() => perform('encounter.initiative')}>Initiative <kbd>I</kbd></button>
  {:else if scene.stage === 'over'}
    <p class="grow">
      It lasted {count(Math.max(1, fight.round - (fight.initiative ? 0 : 1)), 'round')}. Wounds carry into the
      next scene.
    </p>
    <NextScene />
  {:else}
    <p class="grow">
      {#if fight.initiative}Initiative: party {fight.initiative.party}, foes {fight.initiative.foes}.{/if}
      {decided
        ? 'One side is beaten'
        : needsInitiative(fight)
          ? 'Give orders, then play on'
          : turnOrderText(fight)}.
    </p>
    <span class="small" {@attach tip('The party’s people pick foes and attack, and send in their idle dogs')}>
      <Check
        label="App plays the party"
        checked={scene.autoParty}
        onsave={(autoParty) => run('scene.edit', { id, autoParty })}
      />
    </span>
    {#if decided}
      <button class="primary" onclick={() => run('scene.end', { id })}>End the fight</button>
    {:else if needsInitiative(fight)}
      <button onclick={() => perform('encounter.initiative')}>Initiative <kbd>I</kbd></button>
    {:else}
      <button onclick={() => perform('encounter.endRound')}>End round <kbd>Shift+R</kbd></button>
    {/if}
    <button data-repeats onclick={() => perform('encounter.next')}>Next attack <kbd>N</kbd></button>
    <button class={{ primary: !decided }} onclick={() => perform('encounter.round')}>
      Whole round <kbd>R</kbd>
    </button>
  {/if}
</SceneBar>

<style>
  /* The words take a line of their own, so that the buttons stay together. */
  @container screen (width < 62rem) {
    .watch {
      flex-basis: 100%;
      order: 1;
    }
  }
</style>
