<script lang="ts">
  import { dateOf, hasMonths, weekdayOf } from '@houndmaster/rules/dates/dates';
  import { count, figure } from '@houndmaster/rules/words';
  import X from '@lucide/svelte/icons/x';
  import { run } from '../app/backend.svelte';
  import { campaign } from '../app/state.svelte';
  import { dateText } from '../parts/date-text';
  import DateField from '../parts/DateField.svelte';
  import Section from '../parts/Section.svelte';
  import AddForm from '../ui/AddForm.svelte';
  import Check from '../ui/Check.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import TextField from '../ui/TextField.svelte';
  import { showTrack } from './actions';
  import { currentJourney } from './journey.svelte';
  import type { Mark } from './marks';

  const MOST_LINES = 50;

  let { day, marks }: { day: number; marks: Mark[] } = $props();
  const { calendar } = $derived(campaign);
  const weekday = $derived(
    hasMonths(calendar) && calendar.weekdays[weekdayOf(calendar, dateOf(calendar, day)) ?? -1],
  );
  const ahead = $derived(day - campaign.info.day);
  const events = $derived(marks.filter(({ kind }) => kind !== 'note'));
  const notes = $derived([...campaign.notes.values()].filter((note) => note.day === day));
</script>

<Section title={dateText(day)}>
  {#snippet tools()}
    {#if weekday}<span class="muted small">{weekday}</span>{/if}
    {#if ahead > 0}
      <button class="small" onclick={() => currentJourney().advanceBy(ahead)}>
        Advance {count(ahead, 'day')} to here
      </button>
    {/if}
  {/snippet}
  {#if events.length}
    <ul>
      {#each events.slice(0, MOST_LINES) as { text, track, secret }, index (index)}
        <li>
          {#if track}
            <button class="link" onclick={() => showTrack(track.dog.id, track.id)}>{text}</button>
            <span class="badge secret">due</span>
          {:else}
            {text}
            {#if secret}<span class="badge secret">secret</span>{/if}
          {/if}
        </li>
      {/each}
      {#if events.length > MOST_LINES}<li class="muted">
          And {figure(events.length - MOST_LINES)} more.
        </li>{/if}
    </ul>
  {/if}
  {#each notes as { id, text, public: shown } (id)}
    <div class={['row wrap note', !shown && 'secret']}>
      <div class="row grow words">
        <TextField
          label="Note"
          bare
          class="quiet grow"
          value={text}
          onsave={(text) => run('note.edit', { id, text })}
        />
      </div>
      <div class="row small">
        <DateField label="Date of the note" {day} onsave={(day) => run('note.edit', { id, day })} />
        <Check label="Public" checked={shown} onsave={(shown) => run('note.edit', { id, public: shown })} />
        <IconButton icon={X} label="Remove this note" onclick={() => run('note.remove', { id })} />
      </div>
    </div>
  {/each}
  <AddForm
    label="New note"
    placeholder="A note for this day"
    onadd={(text) => run('note.add', { day, text })}
  />
</Section>

<style>
  .note {
    padding: 0.125rem;
    border-radius: var(--radius);
  }

  .words {
    flex-basis: 24rem;
  }
</style>
