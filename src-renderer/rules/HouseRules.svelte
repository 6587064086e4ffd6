<script lang="ts">
  import type { HouseRules } from '@houndmaster/rules/model/ruleset';
  import { campaign } from '../app/state.svelte';
  import Check from '../ui/Check.svelte';
  import NumberField from '../ui/NumberField.svelte';
  import Select from '../ui/Select.svelte';
  import { editRules } from './edit-rules';
  import RuleTable from './RuleTable.svelte';

  const { house } = $derived(campaign.ruleset);
  const set =
    <Rule extends keyof HouseRules>(rule: Rule) =>
    (value: HouseRules[Rule]) =>
      editRules('house', (copy) => (copy[rule] = value));
</script>

<div class="page stack scroll">
  <RuleTable title="House rules" table="house">
    <div class="rules">
      <Select
        label="Edition"
        value={house.edition}
        onsave={set('edition')}
        options={[
          ['2e', 'AD&D 2nd edition'],
          ['1e', 'AD&D 1st edition'],
        ]}
      />
      <p>The 1st edition rolls surprise and initiative on a d6, and gives dogs a better THAC0.</p>

      <Check label="Ascending armour class" checked={house.ascendingAc} onsave={set('ascendingAc')} />
      <p>
        Shows AC 6 as 14 and THAC0 19 as an attack of +1, on screen and on cards. No chance to hit changes.
      </p>

      <Select
        label="Damage modifier comes from"
        value={house.damageTrait}
        onsave={set('damageTrait')}
        options={[
          ['aggressiveness', 'Aggressiveness'],
          ['strength', 'Strength'],
        ]}
      />
      <p>
        The copy of the table that we had leaves this open. The one published dog sheet that we found fits
        Aggressiveness.
      </p>

      <Select
        label="First nerve roll"
        value={house.nerveRoll}
        onsave={set('nerveRoll')}
        options={[
          ['trait', 'A trait check'],
          ['2d10', 'Morale on 2d10'],
          ['2d6', 'Morale on 2d6'],
        ]}
      />
      <p>With morale, a dog holds if the dice come to its role’s morale or less.</p>

      <Check label="Generous against its game" checked={house.generousGame} onsave={set('generousGame')} />
      <p>
        Sent against its game, a dog obeys handler or owner and takes the right target, with neither die
        rolled.
      </p>

      <Check label="Order dice for each dog" checked={house.dicePerDog} onsave={set('dicePerDog')} />
      <p>Otherwise one pair of dice decides for a whole team.</p>

      <Check label="Death’s door" checked={house.deathsDoor} onsave={set('deathsDoor')} />
      <p>
        The party’s people and dogs fall at 0 hp, lose 1 hp a round until their wounds are bound, and die at
        -10.
      </p>

      <div class="row">
        <NumberField label="Days in a week" min={1} value={house.weekDays} onsave={set('weekDays')} />
        <NumberField label="Days in a month" min={1} value={house.monthDays} onsave={set('monthDays')} />
      </div>
      <p>
        What the rules mean by a week and a month, whatever the campaign’s calendar. Lessons and clocks under
        way keep their length.
      </p>

      <NumberField
        label="Purebred price multiple"
        min={2}
        max={10}
        value={house.purebredMultiple}
        onsave={set('purebredMultiple')}
      />
      <p>A purebred costs from 2 to 10 times as much as a mongrel of the same role.</p>
    </div>
  </RuleTable>
</div>

<style>
  .rules {
    display: grid;
    grid-template-columns: 15rem 1fr;
    align-items: center;
    gap: var(--gap-4) var(--gap-5);
    padding-top: var(--gap-2);
  }

  p {
    color: var(--muted);
  }
</style>
