<script lang="ts">
  import { groupedBy } from '@houndmaster/rules/grouped';
  import { canForesee } from '@houndmaster/rules/time/outlook';
  import { slotsOf } from '@houndmaster/rules/kennel/skills';
  import { skillLabel } from '@houndmaster/rules/ruleset/find-skill';
  import type { DogPreview, Preview } from '@houndmaster/rules/time/plan-preview';
  import { trainingSum } from '@houndmaster/rules/training/duration';
  import type { Wanted } from '@houndmaster/rules/training/plan';
  import { teachingOf } from '@houndmaster/rules/training/progress';
  import { FULL_LOAD, loadInUse } from '@houndmaster/rules/training/queue';
  import { count, figure, listed, listedNames } from '@houndmaster/rules/words';
  import { campaign } from '../app/state.svelte';
  import { dateText } from '../parts/date-text';
  import RuleTag from '../parts/RuleTag.svelte';
  import Pips from '../ui/Pips.svelte';

  const MOST_DOGS = 8;
  const MOST_NAMES = 4;

  let { preview }: { preview: Preview } = $props();
  const { ruleset } = $derived(campaign);
  const only = $derived(preview.dogs.length === 1 ? preview.dogs[0] : undefined);
  const labels = (skills: Wanted[]) => listed(skills.map((skill) => skillLabel(skill, ruleset)));

  function remarkOn({ leftOut, acquired, forfeited }: DogPreview): string {
    if (leftOut.length) return `${labels(leftOut)} will not fit the slots`;
    const loss = forfeited ? `, forfeiting ${count(forfeited, 'leftover slot')}` : '';
    return acquired.length ? `${labels(acquired)} will be acquired${loss}` : '';
  }

  /** The dogs to which each remark applies. */
  const remarks = $derived([...groupedBy(preview.dogs, remarkOn)].filter(([remark]) => remark));
</script>

{#if only}
  {const { dog, added, acquired, slotsLeft } = $derived(only)}
  {const total = $derived(slotsOf(dog).total)}
  {const load = $derived(loadInUse(dog, ruleset))}
  <div class="gauges">
    <b>Slots</b><Pips filled={total - slotsLeft} of={total} />
    <span class="muted">{slotsLeft} of {total} left <RuleTag id="slot-rulings" brief /></span>
    <b>Load</b><Pips filled={load} of={FULL_LOAD} />
    <span class="muted">{load} of {FULL_LOAD} in use today <RuleTag id="load" brief /></span>
  </div>
  <ol aria-label="Lessons">
    {#each added as lesson (lesson.id)}
      {const prospect = $derived(preview.outlook.of(dog, lesson))}
      <li>
        <div class="row wrap">
          <b class="grow">{skillLabel(lesson, ruleset)}</b>
          {#if prospect}
            <span class="small">{dateText(prospect.first)} to {dateText(prospect.last)}</span>
          {:else}
            <span class="muted small">{lesson.state === 'started' ? 'starts today' : 'waits'}</span>
          {/if}
        </div>
        {#if lesson.secret}
          <p class="muted small">
            {trainingSum(
              teachingOf(campaign, dog, lesson, lesson.secret.baseDays, acquired.includes(lesson)),
              ruleset,
            )}
          </p>
        {/if}
      </li>
    {:else}
      <li class="muted">Tick a skill. Its prerequisites are added for you.</li>
    {/each}
  </ol>
{:else if preview.dogs.length}
  <table>
    <thead>
      <tr>
        <th>Dog</th><th>Lessons</th><th>Slots left</th>{#if canForesee(campaign)}<th>Finishes</th>{/if}
      </tr>
    </thead>
    <tbody>
      {#each preview.dogs.slice(0, MOST_DOGS) as { dog, added, slotsLeft, last } (dog.id)}
        <tr>
          <th>{dog.name}</th>
          <td>{added.length}</td>
          <td>{slotsLeft}</td>
          {#if canForesee(campaign)}<td>{last === undefined ? '–' : dateText(last)}</td>{/if}
        </tr>
      {/each}
    </tbody>
  </table>
  {#if preview.dogs.length > MOST_DOGS}<p class="muted small">
      And {figure(preview.dogs.length - MOST_DOGS)} more.
    </p>{/if}
{/if}
{#each remarks as [remark, dogs] (remark)}
  <p class="caution">
    {listedNames(
      dogs.map(({ dog }) => dog),
      MOST_NAMES,
    )}: {remark}.
  </p>
{/each}

<style>
  .gauges {
    display: grid;
    grid-template-columns: auto auto 1fr;
    align-items: center;
    gap: 0 var(--gap-3);
  }

  li {
    padding-block: var(--gap-1);
    border-top: 1px solid var(--line);
  }

  .grow {
    flex-basis: auto;
  }
</style>
