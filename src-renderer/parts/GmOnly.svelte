<!-- For a control that edits or foretells a secret. With secrets hidden it would have only stand-ins to work on. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { app } from '../app/state.svelte';

  let { children }: { children: Snippet } = $props();
</script>

{#if !app.hideSecrets}{@render children()}{/if}
