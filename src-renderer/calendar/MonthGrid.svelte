<script lang="ts">
  import type { Page } from '@houndmaster/rules/dates/month-pages';
  import { figure } from '@houndmaster/rules/words';
  import { tick } from 'svelte';
  import { dateText } from '../parts/date-text';
  import type { Mark } from './marks';

  const MOST_MARKS = 2;
  const signs = { note: '✎', past: '•', due: '◦' };

  let {
    page,
    marks,
    today,
    day = $bindable(),
  }: { page: Page; marks: Map<number, Mark[]>; today: number; day: number } = $props();
  let grid: HTMLElement;

  async function onkeydown(event: KeyboardEvent) {
    const { columns, first, last } = page;
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
    const target = step
      ? day + step
      : { Home: first, End: last, PageUp: first - 1, PageDown: last + 1 }[event.key];
    if (target === undefined) return;
    event.preventDefault();
    day = target;
    await tick();
    grid.querySelector<HTMLElement>('[aria-pressed=true]')?.focus();
  }
</script>

<div bind:this={grid} class="days" role="group" aria-label="Days" style:--columns={page.columns}>
  {#each page.headings as heading, index (index)}<span class="clip muted small weekday">
      {heading}
    </span>{/each}
  {#each page.blocks as { name, festival, first, days, firstNumber, indent } (first)}
    {const banner = $derived(festival && days === 1)}
    {#if festival ? !banner : first > page.first}<em class="caption">{name}</em>{/if}
    {#each { length: days }, index}
      {const cell = $derived(first + index)}
      {const here = $derived(marks.get(cell) ?? [])}
      <button
        class={{ banner, festival, past: cell < today }}
        style:grid-column-start={index ? undefined : banner ? 1 : indent + 1}
        aria-current={cell === today ? 'date' : undefined}
        aria-pressed={cell === day}
        tabindex={cell === day ? 0 : -1}
        onclick={() => (day = cell)}
        {onkeydown}
      >
        <span class="unseen">{dateText(cell)}</span><span class="row" aria-hidden="true">
          <span class="serif number">{banner ? name : firstNumber + index}</span>
          {#if here.length > MOST_MARKS}<span class="muted">+{figure(here.length - MOST_MARKS)}</span>{/if}
        </span>
        {#each here.slice(0, MOST_MARKS) as { kind, text }, place (place)}
          <span class={['mark', kind]}>{signs[kind]} <span class="words">{text}</span></span>
        {/each}
      </button>
    {/each}
    <span class="break"></span>
  {/each}
</div>

<style>
  .days {
    display: grid;
    flex: none;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    padding: 0 1px 1px 0;
  }

  .weekday {
    padding: 0 var(--gap-1) 0.125rem;
    border-bottom: 1px solid var(--ink);
  }

  .caption,
  .break {
    grid-column: 1 / -1;
  }

  .caption {
    padding: var(--gap-1);
  }

  button {
    flex-direction: column;
    align-items: stretch;
    justify-content: start;
    gap: 0;
    min-height: 5.5rem;
    margin: 0 -1px -1px 0;
    padding: 0.125rem var(--gap-1);
    border-color: var(--line);
    border-radius: 0;
    font-size: 0.75rem;
    line-height: 1.2;
    text-align: start;
  }

  button[aria-pressed='true'],
  button:focus-visible {
    z-index: 1;
    border-color: var(--accent);
  }

  button.past:not([aria-pressed='true'], :hover) {
    background: none;
    color: var(--muted);
  }

  button.festival:not([aria-pressed='true'], :hover) {
    background: var(--caution-wash);
  }

  button.banner {
    grid-column-end: -1;
    flex-direction: row;
    align-items: center;
    gap: var(--gap-3);
    min-height: 2.25rem;
  }

  .row {
    flex: none;
    justify-content: space-between;
    gap: 0;
  }

  .number {
    padding-inline: 0.2em;
    border-radius: var(--radius);
    font-size: 1.0625rem;
  }

  [aria-current] .number {
    background: var(--accent-fill);
    color: var(--on-accent);
  }

  .mark {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }

  .due {
    color: var(--accent);
  }

  .note {
    font-weight: 600;
  }

  @container view (width < 40rem) {
    button {
      min-height: 3.5rem;
    }

    /* A day is too narrow for words. Its signs stay, and choosing it lists the words below. */
    button:not(.banner) {
      flex-flow: row wrap;
      align-content: start;
      column-gap: var(--gap-1);

      .row {
        width: 100%;
      }

      .mark {
        font-size: 1.125rem;
      }

      .words {
        font-size: 0;
      }
    }
  }
</style>
