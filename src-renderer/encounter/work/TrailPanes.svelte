<script lang="ts">
  import { theyDo } from '@houndmaster/rules/encounter/fight';
  import type { Trail } from '@houndmaster/rules/model/work';
  import { MOST_LEGS } from '@houndmaster/rules/model/work-vocabulary';
  import type { Field } from '@houndmaster/rules/work/field';
  import { leadNose, type Nose } from '@houndmaster/rules/work/nose';
  import {
    conditionsOf,
    inTimeWith,
    isStrong,
    noisyTrackers,
    oddsWith,
    trailNoses,
  } from '@houndmaster/rules/work/trail';
  import type Fraction from 'fraction.js';
  import GmOnly from '../../parts/GmOnly.svelte';
  import Check from '../../ui/Check.svelte';
  import TextField from '../../ui/TextField.svelte';
  import type { Board } from '../board.svelte';
  import Chance from './Chance.svelte';
  import { editWork, effectText } from './edit-work';
  import Foes from './Foes.svelte';
  import Noses from './Noses.svelte';
  import Panes from './Panes.svelte';
  import Setting from './Setting.svelte';

  let { board, field }: { board: Board; field: Field<Trail> } = $props();
  const { work } = $derived(field);
  const { trail } = $derived(field.campaign.ruleset);
  const noses = $derived(trailNoses(field));
  const lead = $derived(leadNose(field, noses));
  const conditions = $derived(conditionsOf(field));
  const noisy = $derived(noisyTrackers(field));

  /** Dogs that need the same face have the same odds, which on a long trail are slow to work out. */
  function byNeed(oddsOf: typeof oddsWith, field: Field<Trail>) {
    const known = new Map<number, Fraction>();
    return (nose: Nose) => {
      const need = nose.check.score - nose.check.modifier;
      if (!known.has(need)) known.set(need, oddsOf(field, nose));
      return known.get(need) as Fraction;
    };
  }

  const [follows, inTime] = $derived([byNeed(oddsWith, field), byNeed(inTimeWith, field)]);
  const chances = $derived({ Follows: follows, ...(work.safeAfter !== null && { 'In time': inTime }) });
  const ground = $derived(
    trail.ground[work.legs[work.at]?.ground ?? 'plain'] + work.fails * trail.castHarder,
  );
</script>

<Panes>
  {#snippet settings()}
    <TextField
      label="Whose trail, as the players know it"
      placeholder="the quarry"
      value={work.quarry}
      onsave={(quarry) => editWork(field, { quarry })}
    />
    <GmOnly><Foes {board} /></GmOnly>
    <Check
      label="Something of theirs to smell"
      hint={effectText(trail.scent)}
      checked={work.hasScent}
      onsave={(hasScent) => editWork(field, { hasScent })}
    />
    <GmOnly>
      <Check
        label="They bleed, or number four or more"
        hint={effectText(trail.strong)}
        checked={isStrong(field)}
        onsave={(strong) => editWork(field, { strong })}
      />
      <Check
        label="They hide their scent"
        hint={effectText(trail.hidesScent)}
        checked={work.hidesScent}
        onsave={(hidesScent) => editWork(field, { hidesScent })}
      />
      <Setting
        label="Hours since they passed"
        min={0}
        hint={effectText(conditions.ageHours)}
        value={work.ageHours}
        onsave={(ageHours) => editWork(field, { ageHours })}
      />
      <Setting
        label="Hours of rain or snow"
        min={0}
        hint={effectText(conditions.rainHours)}
        value={work.rainHours}
        onsave={(rainHours) => editWork(field, { rainHours })}
      />
      <Setting
        label="Harder for any other reason"
        signed
        hint={effectText(work.other)}
        value={work.other}
        onsave={(other) => editWork(field, { other })}
      />
      <Setting
        label="Hours until they are safe"
        placeholder="–"
        min={1}
        value={work.safeAfter}
        onsave={(safeAfter) => editWork(field, { safeAfter })}
        onclear={() => editWork(field, { safeAfter: null })}
      />
    </GmOnly>
  {/snippet}
  {#snippet odds()}
    <GmOnly>
      {#if lead}
        <Chance odds={follows(lead)} of="to follow it to the end" />
        {#if work.safeAfter !== null}<Chance odds={inTime(lead)} of="to be in time" />{/if}
      {/if}
      <span class="grow"></span>
      <button
        class="small"
        data-repeats
        disabled={work.legs.length >= MOST_LEGS}
        onclick={() => editWork(field, () => ({ legs: [...work.legs, { ground: 'plain', hours: 1 }] }))}
      >
        Add a leg
      </button>
    </GmOnly>
  {/snippet}
  <Noses {field} {noses} {ground} {chances} />
  {#if lead}
    <p class="small muted">
      {noisy.length
        ? `${theyDo(noisy, 'lacks', 'lack')} Silence, so the quarry cannot be surprised.`
        : 'Every tracker knows Silence, so the quarry may be surprised.'}
    </p>
  {/if}
</Panes>
