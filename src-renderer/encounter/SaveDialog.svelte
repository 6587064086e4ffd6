<script lang="ts">
  import { presetNamed } from '@houndmaster/rules/ruleset/effect-list';
  import { isStanding, namesOf } from '@houndmaster/rules/encounter/fight';
  import { faceToResist } from '@houndmaster/rules/encounter/threats';
  import { MOST_LEVELS } from '@houndmaster/rules/model/figure-vocabulary';
  import { specialOf } from '@houndmaster/rules/model/ordinary';
  import { listed } from '@houndmaster/rules/words';
  import { run } from '../app/backend.svelte';
  import { campaign } from '../app/state.svelte';
  import Dialog from '../parts/Dialog.svelte';
  import RuleTag from '../parts/RuleTag.svelte';
  import SpecialFields from '../parts/SpecialFields.svelte';
  import NumberInput from '../ui/NumberInput.svelte';
  import type { Board } from './board.svelte';

  const MOST_NAMES = 8;

  let { board }: { board: Board } = $props();
  let special = $state.raw(specialOf('', { save: 'spell', onPass: 'half' }));
  const save = $derived(special.save ?? 'spell');
  const perLevel = $derived(presetNamed(campaign.ruleset, special.effect).perLevel);
  const needs = $derived(
    board.chosen
      .filter((one) => isStanding(one) && board.hasFigures(one))
      .map((one) => `${one.name} ${faceToResist(one, special)}`),
  );

  const onsubmit = () =>
    run('save.call', {
      ...board.on(),
      ...special,
      save,
      name: special.name || save,
      level: perLevel ? board.level : 1,
    });
</script>

<Dialog title="A save for {namesOf(board.chosen)}" submit="Call for the save" width={40} {onsubmit}>
  <SpecialFields {special} onsave={(fields) => (special = { ...special, ...fields })} />
  {#if perLevel}<div class="fields">
      <NumberInput label="Caster’s level" min="1" max={MOST_LEVELS} required bind:value={board.level} />
    </div>{/if}
  <p class="muted" aria-live="polite">
    {#if needs.length}Needed on a d20: {listed(needs, MOST_NAMES)}.{/if}
    A player’s character waits for your word, and the rest are rolled. <RuleTag id="who-saves" brief />
  </p>
</Dialog>
