<script lang="ts">
  import { ask } from '../app/backend.svelte';
  import { app } from '../app/state.svelte';

  function dismiss() {
    app.alerts = [];
    void ask('app.dismissAlerts');
  }
</script>

{#if app.alerts.length}
  <div class="caution row" role="alert">
    <div class="grow">
      {#each app.alerts as text, index (index)}<p>{text}</p>{/each}
    </div>
    <button onclick={dismiss}>Understood</button>
  </div>
{/if}
