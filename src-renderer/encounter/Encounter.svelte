<script lang="ts">
  import { workIn } from '@houndmaster/rules/encounter/scene-kind';
  import { runningScene } from '@houndmaster/rules/encounter/scenes';
  import type { Id } from '@houndmaster/rules/model/fields';
  import {
    sceneKindNames,
    sceneKinds,
    workKinds,
    type SceneKind,
  } from '@houndmaster/rules/model/work-vocabulary';
  import { capitalised } from '@houndmaster/rules/words';
  import { gmOnly, offerActions, perform } from '../app/actions.svelte';
  import { changeSettings, run, runAndTell } from '../app/backend.svelte';
  import { modal } from '../app/modal.svelte';
  import { navigation } from '../app/navigation.svelte';
  import { app, campaign } from '../app/state.svelte';
  import GmOnly from '../parts/GmOnly.svelte';
  import Empty from '../ui/Empty.svelte';
  import Menu, { type MenuItem } from '../ui/Menu.svelte';
  import Select from '../ui/Select.svelte';
  import { openPlayerWindow } from './actions';
  import { chosenScene } from './chosen-scene.svelte';
  import { passLetterToScreen } from './keys-past-lists';
  import SceneBoard from './SceneBoard.svelte';
  import SceneDetails from './SceneDetails.svelte';
  import WorkBoard from './work/WorkBoard.svelte';

  const scenes = $derived([...campaign.scenes.values()]);
  const scene = $derived(
    scenes.find(({ id }) => id === chosenScene.id) ??
      runningScene(campaign) ??
      scenes.find(({ stage }) => stage === 'prepared') ??
      scenes.at(-1),
  );
  const kindOptions = sceneKinds.map((kind) => [kind, capitalised(sceneKindNames[kind])] as const);
  const kind: SceneKind = $derived((scene && workIn(scene)?.kind) ?? 'fight');

  const { choose } = chosenScene;
  const pagesAtFirst = app.journalPages;
  // The scene on screen stays there when its fight ends. One that only stands in for a secret scene must be played first.
  $effect(() => {
    const isStandIn = app.hideSecrets && app.journalPages === pagesAtFirst;
    if (scene?.stage === 'playing' && !isStandIn && scene.id !== chosenScene.id) choose(scene.id);
  });

  const chooseMade = (made?: { id: Id }) => made && choose(made.id);
  const prepare = (kind: SceneKind) =>
    gmOnly('A prepared scene is a secret.', () => run('scene.create', { kind }).then(chooseMade));
  const newScene = prepare('fight');

  function sceneItems(): MenuItem[] {
    if (!scene) return [];
    const { id, stage } = scene;
    // These print its secrets, or leave a prepared scene, which would vanish.
    const disabled = app.hideSecrets;
    const reset = (heal: boolean) => () => runAndTell('scene.reset', { id, heal });
    return [
      { label: 'Name, tags, place and notes…', run: () => modal.open(SceneDetails, { id }) },
      {
        label: `End the ${sceneKindNames[kind]}`,
        disabled: stage !== 'playing',
        run: () => run('scene.end', { id }),
      },
      { label: 'Print a sheet of it…', disabled, run: () => navigation.showCards([id], 'scene') },
      'rule',
      { label: 'New scene', disabled, run: newScene },
      ...workKinds.map((kind) => ({ label: `New ${sceneKindNames[kind]}`, disabled, run: prepare(kind) })),
      'rule',
      { label: 'Duplicate', disabled, run: () => run('scene.duplicate', { id }).then(chooseMade) },
      { label: 'Reset, keeping the party’s wounds', disabled, run: reset(false) },
      { label: 'Reset and heal everyone', disabled, run: reset(true) },
      { label: 'Remove', run: () => runAndTell('scene.remove', { id }) },
    ];
  }

  offerActions('Scenes', [
    { id: 'encounter.new', label: 'Prepare a new scene', keys: ['Shift+N'], run: newScene },
    ...workKinds.map((kind) => ({
      id: `encounter.new-${kind}`,
      label: `Prepare a ${sceneKindNames[kind]}`,
      run: prepare(kind),
    })),
  ]);
</script>

<svelte:document onkeydown={passLetterToScreen} />

<div class="toolbar">
  <h1>Encounter</h1>
  {#if scene}
    <span class="scene">
      <Select
        label="Scene"
        bare
        value={scene.id}
        options={scenes.map(({ id, name }) => [id, name])}
        onsave={choose}
      />
    </span>
    {#if scene.stage === 'prepared'}
      <Select
        label="Kind of scene"
        bare
        value={kind}
        options={kindOptions}
        onsave={(kind) => runAndTell('scene.setKind', { id: scene.id, kind })}
      />
    {/if}
    <Menu label="Scene" items={sceneItems} />
  {/if}
  <!-- It is said whether or not there are any, since that is a secret too. -->
  <span class="grow muted small note">{scene && app.hideSecrets ? 'Prepared scenes are hidden.' : ''}</span>
  {#if scene && scene.stage !== 'over'}
    <button onclick={() => perform('encounter.enlist')}>Add party…</button>
    {#if kind === 'fight'}<button onclick={() => perform('encounter.foes')}>Add foes…</button>
      <GmOnly><button onclick={() => perform('encounter.forecast')}>Forecast…</button></GmOnly>{/if}
  {/if}
  <button onclick={openPlayerWindow}>Player window</button>
</div>

{#if scene}
  {#key scene.id}
    {#if kind === 'fight'}<SceneBoard first={scene} />{:else}{#key kind}<WorkBoard first={scene} />{/key}{/if}
  {/key}
{:else if app.hideSecrets}
  <Empty
    title="No scene is under way"
    text="Scenes are prepared with secrets shown, and appear here once they begin."
    dog="mastiff"
  >
    <button onclick={() => changeSettings({ hideSecrets: false })}>Show secrets</button>
  </Empty>
{:else}
  <Empty
    title="No scene is prepared"
    text="A scene holds the party, its dogs and their foes, for a fight or for a day’s work. Prepare it now and play it later."
    dog="mastiff"
  >
    <button class="primary" onclick={newScene}>New scene</button>
    {#each workKinds as kind (kind)}<button onclick={prepare(kind)}>New {sceneKindNames[kind]}</button>{/each}
  </Empty>
{/if}

<style>
  .note {
    flex-basis: 0;
    line-height: 1.1;
  }

  .scene :global(select) {
    max-width: 15rem;
  }

  @container screen (width < 60rem) {
    .scene :global(select) {
      max-width: 9rem;
    }
  }
</style>
