<script lang="ts">
  import { untrack } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { handleKey, offerActions } from '../app/actions.svelte';
  import { endRoll } from '../app/backend.svelte';
  import { modal } from '../app/modal.svelte';
  import { navigation } from '../app/navigation.svelte';
  import { notices } from '../app/notices.svelte';
  import { app } from '../app/state.svelte';
  import { bondActions } from '../bonds/actions';
  import { calendarActions } from '../calendar/actions';
  import { encounterActions } from '../encounter/actions';
  import { fileActions } from '../files/actions';
  import FileDrop from '../files/FileDrop.svelte';
  import { kennelActions } from '../kennel/actions';
  import { manualActions } from '../manual/actions';
  import { trainingActions } from '../training/actions';
  import Empty from '../ui/Empty.svelte';
  import { ignoreHeldKey, ignoreSecondClick } from '../ui/repeats';
  import { saveTyping } from '../ui/saved-field';
  import { afterTyping, beforeTyping, leaveTyping } from '../ui/typing';
  import { frameActions } from './actions';
  import Frame from './Frame.svelte';

  offerActions('Everywhere', [
    ...frameActions,
    ...kennelActions,
    ...trainingActions,
    ...bondActions,
    ...calendarActions,
    ...encounterActions,
    ...fileActions,
    ...manualActions,
  ]);

  const systemIsDark = new MediaQuery('prefers-color-scheme: dark');

  $effect.pre(() => {
    const { theme = 'system', zoom = 1 } = app.shelf?.settings ?? {};
    document.documentElement.dataset.theme =
      theme === 'system' ? (systemIsDark.current ? 'dark' : 'light') : theme;
    document.documentElement.style.fontSize = `${zoom * 100}%`;
  });

  $effect.pre(() => {
    void app.opening;
    untrack(() => {
      navigation.forget();
      modal.close();
      notices.dismiss();

      endRoll();
    });
  });

  // A dialog or a notice holds what it was given, so it cannot be trusted once secrets are hidden.
  $effect.pre(() => {
    if (!app.hideSecrets) return;
    untrack(() => {
      modal.close();
      notices.dismiss();
    });
  });
</script>

<svelte:window
  onkeydown={handleKey}
  onkeydowncapture={ignoreHeldKey}
  onclickcapture={ignoreSecondClick}
  onbeforeinputcapture={beforeTyping}
  oninputcapture={afterTyping}
  onfocusout={leaveTyping}
  onbeforeunload={saveTyping}
/>

{#if app.failure}
  <main>
    <h1 class="unseen">Houndmaster</h1>
    <Empty title="Houndmaster cannot start" text={app.failure} dog="bloodhound" />
  </main>
{:else if app.shelf}
  <Frame />
  <FileDrop />
  {#key modal.current}
    {#if modal.current}<modal.current.View {...modal.current.props} />{/if}
  {/key}
{/if}

<style>
  main {
    display: grid;
    height: 100vh;
  }
</style>
