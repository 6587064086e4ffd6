<script lang="ts">
  import { modal } from '../app/modal.svelte';
  import { navigation } from '../app/navigation.svelte';
  import { app } from '../app/state.svelte';
  import DiePrompt from '../parts/DiePrompt.svelte';
  import NoticeBar from '../parts/NoticeBar.svelte';
  import Empty from '../ui/Empty.svelte';
  import Alerts from './Alerts.svelte';
  import Rail from './Rail.svelte';
  import { loadedScreens, loadScreen } from './screens';
  import TopBar from './TopBar.svelte';

  const screen = $derived(navigation.shown);
  const View = $derived(loadedScreens.get(screen));

  $effect(() => void loadScreen(screen));
</script>

<div class="frame">
  <Rail current={screen} />
  <div class="column">
    {#if app.opening}<TopBar />{/if}
    <main>
      <Alerts />
      <div class="screen">
        <!-- A draft, a search or an open menu may hold a secret, so none outlives Hide secrets. -->
        {#key `${app.opening} ${screen} ${app.hideSecrets}`}
          <svelte:boundary onerror={(error) => console.error(error)}>
            <View />
            {#snippet failed(error, reset)}
              <Empty title="This screen has gone wrong" text="Your campaign is saved. {String(error)}">
                <button onclick={reset}>Show it again</button>
              </Empty>
            {/snippet}
          </svelte:boundary>
        {/key}
        {#if !modal.current}<div class="notice"><NoticeBar /></div>{/if}
      </div>
      {#if !modal.current && app.opening}<DiePrompt />{/if}
    </main>
  </div>
</div>

<style>
  .frame {
    display: flex;
    height: 100vh;
    overflow: hidden;
  }

  .column,
  main,
  .screen {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
    min-height: 0;
  }

  /* Screens adapt with `@container screen`, in rem, so that larger text counts as a narrower window. */
  .column {
    container: screen / inline-size;
  }

  .screen {
    position: relative;
  }

  .notice {
    position: absolute;
    bottom: var(--gap-3);
    left: 50%;
    z-index: 5;
    width: max-content;
    max-width: min(46rem, 94%);
    box-shadow: var(--shadow);
    translate: -50%;
  }
</style>
