<!-- Fetches what is to be printed, a few dogs at a time, and keeps it up with the campaign. -->
<script lang="ts">
  import { headCount } from '@houndmaster/rules/kennel/beasts';
  import { isOfDogs, type Printout } from '@houndmaster/rules/print/printout';
  import { figure } from '@houndmaster/rules/words';
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { ask } from '../app/backend.svelte';
  import { campaign } from '../app/state.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import { withGreyPortraits } from './paper/grey-portraits';
  import { loadFonts } from './paper/measure-text';
  import Preview from './Preview.svelte';
  import type { PrintJob } from './printing.svelte';

  let { job }: { job: PrintJob } = $props();

  /** A whole number of sheets in every layout. */
  const DOGS_SHOWN = 12;

  const fonts = loadFonts();
  let turned = $state(0);
  let shown = $state.raw<{ printout: Printout; earlier?: Printout }>();

  const total = $derived(isOfDogs(job.kind) ? job.ids.length : 0);
  const counted = $derived(headCount(job.ids.flatMap((id) => campaign.dogs.get(id) ?? [])));
  const first = $derived(turned < total ? turned : 0);
  const end = $derived(Math.min(total, first + DOGS_SHOWN));

  $effect(() => {
    void { ...campaign };
    let wanted = true;
    async function upTo(end: number) {
      const prepared = await ask('print.prepare', { ...job, ids: job.ids.slice(0, total ? end : 1) });
      return prepared && withGreyPortraits(prepared.printout);
    }
    void Promise.all([upTo(end), first ? upTo(first) : undefined, fonts]).then(([printout, earlier]) => {
      if (wanted) shown = printout && { printout, earlier };
    });
    return () => (wanted = false);
  });
</script>

{#if total}
  <div class="row pager">
    {#if total > DOGS_SHOWN}
      <IconButton
        icon={ChevronLeft}
        label="Show earlier dogs"
        repeats
        disabled={!first}
        onclick={() => (turned = first - DOGS_SHOWN)}
      />
      <span>Showing {figure(first + 1)}–{figure(end)} of {counted}</span>
      <IconButton
        icon={ChevronRight}
        label="Show later dogs"
        repeats
        disabled={end === total}
        onclick={() => (turned = end)}
      />
    {:else}
      {counted}
    {/if}
  </div>
{/if}
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<section class="scroll" aria-label="Preview" tabindex="0">
  {#if shown}<Preview {...shown} />{/if}
</section>

<style>
  .pager {
    justify-content: center;
    min-height: 2.25rem;
    border-bottom: 1px solid var(--line);
    color: var(--muted);
  }

  section {
    flex: 1;
    padding: var(--gap-4);
    scrollbar-gutter: stable;
  }
</style>
