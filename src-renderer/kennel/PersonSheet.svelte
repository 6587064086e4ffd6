<script lang="ts">
  import { hpLeft } from '@houndmaster/rules/kennel/stats';
  import { attacksText } from '@houndmaster/rules/ruleset/figure-words';
  import { derivedFigures } from '@houndmaster/rules/ruleset/figures';
  import MainFigures from '../parts/MainFigures.svelte';
  import { diceOrNone, readThen } from '../parts/read-typed';
  import Saves from './Saves.svelte';

  import type { InputOf } from '@houndmaster/rules/commands/registry';
  import { handlerLimit, handles } from '@houndmaster/rules/kennel/handlers';
  import type { Person } from '@houndmaster/rules/model/person';
  import { handledRoles, roleNames, type Schooling } from '@houndmaster/rules/model/vocabulary';
  import { capitalised, count, listedNames } from '@houndmaster/rules/words';
  import { gmOnly } from '../app/actions.svelte';
  import { run, runAndTell } from '../app/backend.svelte';
  import { navigation } from '../app/navigation.svelte';
  import { app, campaign } from '../app/state.svelte';
  import GmOnly from '../parts/GmOnly.svelte';
  import { kindNames, schoolingOptions } from '../parts/options';
  import Section from '../parts/Section.svelte';
  import Check from '../ui/Check.svelte';
  import NumberField from '../ui/NumberField.svelte';
  import Select from '../ui/Select.svelte';
  import TextField from '../ui/TextField.svelte';
  import { newDog } from './actions';
  import PersonFate from './PersonFate.svelte';
  import Revealed from './Revealed.svelte';

  let { person }: { person: Person } = $props();
  const { ruleset } = $derived(campaign);
  const [attack] = $derived(person.attacks);
  let schooling = $state<Schooling>('green');
  let more = $state(false);
  const dogs = $derived(
    [...campaign.dogs.values()].filter(
      ({ masterId, status }) => masterId === person.id && status === 'active',
    ),
  );

  const edit = (fields: Omit<InputOf<'person.edit'>, 'id'>) =>
    run('person.edit', { id: person.id, ...fields });
</script>

<header class="row wrap">
  <span class="name row grow">
    <TextField
      label="Name"
      bare
      class="quiet serif grow"
      value={person.name}
      onsave={(name) => edit({ name })}
    />
  </span>
  <Select
    label="Kind"
    bare
    value={person.kind}
    options={Object.entries(kindNames) as [Person['kind'], string][]}
    onsave={(kind) => edit({ kind })}
  />
  <Check
    label="In the party"
    checked={person.party}
    onsave={(party) => gmOnly('That changes what the players know.', () => edit({ party }))()}
  />
  <button onclick={() => runAndTell('person.remove', { ids: [person.id] })}>Remove</button>
</header>
{#if !person.party}
  <Revealed
    revealed={person.revealed}
    hint="Until then this person’s figures and dogs are secret."
    onsave={(revealed) => edit({ revealed })}
  />
{/if}

<div class="row wrap figures">
  <NumberField label="Charisma" value={person.charisma} onsave={(charisma) => edit({ charisma })} />
  <NumberField label="Wisdom" value={person.wisdom} onsave={(wisdom) => edit({ wisdom })} />
  <NumberField
    label="Loyalty bonus"
    value={person.loyaltyBonus}
    placeholder={String(ruleset.loyaltyBonus[person.charisma - 1])}
    onsave={(loyaltyBonus) => edit({ loyaltyBonus })}
    onclear={() => edit({ loyaltyBonus: null })}
  />
  <span class="grow"></span>
  {#if !app.withholds(person)}
    <MainFigures figures={person} onsave={edit} />
    <NumberField
      label="Hp now"
      value={hpLeft(person.hp, person.wounds, campaign.ruleset)}
      onsave={(hp) => edit({ wounds: Math.max(0, person.hp - Math.max(0, Math.round(hp))) })}
    />
    <NumberField label="Full hp" value={person.hp} onsave={(hp) => edit({ hp })} />
    {#if person.attacks.length === 1 && attack}
      <TextField
        label="Damage"
        value={attack.damage ?? ''}
        onsave={(typed) =>
          readThen(
            () => diceOrNone(typed),
            (damage) => edit({ attacks: [{ ...attack, damage }] }),
          )}
      />
    {/if}
  {/if}
</div>

{#if !app.withholds(person)}
  <div class="row wrap">
    <Saves table="people" row={person} saves={derivedFigures(person, ruleset).saves} />
    <span class="grow"></span>
    <button class="link small" aria-expanded={more} onclick={() => (more = !more)}>
      {person.attacks.length > 1 ? capitalised(attacksText(person.attacks)) : 'Attacks'}, and other figures
    </button>
  </div>
  {#if more}
    {#await import('../parts/MoreFigures.svelte') then { default: MoreFigures }}
      <div class="panel stack"><MoreFigures figures={person} onsave={edit} /></div>
    {/await}
  {/if}
{/if}

<div class="halves">
  <Section title="Handler of" rule="handler">
    <div>
      {#each handledRoles as role (role)}
        <Check
          label={capitalised(`${roleNames[role]}s`)}
          hint="up to {handlerLimit({ ...person, role }, ruleset)}"
          checked={handles(person, role)}
          onsave={(handles) => run('person.setHandler', { id: person.id, role, handles })}
        />
      {/each}
    </div>
    {#if person.kind === 'character' && person.handles.length}<p class="muted small">
        This costs {count(person.handles.length, 'weapon proficiency slot')}.
      </p>{/if}
  </Section>
  <Section title="Nonweapon proficiencies" rule="proficiencies">
    <div>
      <Check
        label="Animal training (dogs)"
        hint="halves initial lessons; teaches acquired skills"
        checked={person.animalTraining}
        onsave={(animalTraining) => edit({ animalTraining })}
      />
      <Check
        label="Animal lore"
        hint="lessons take 3/4 as long"
        checked={person.animalLore}
        onsave={(animalLore) => edit({ animalLore })}
      />
      <Check
        label="Animal handling"
        hint="lessons take 3/4 as long; not the same as being a handler"
        checked={person.animalHandling}
        onsave={(animalHandling) => edit({ animalHandling })}
      />
    </div>
  </Section>
  <Section title="Master of">
    <p>
      {#if dogs.length}
        <button class="link" onclick={() => navigation.showDogs(dogs.map(({ id }) => id))}>
          {listedNames(dogs, 12)}
        </button>
      {:else}
        <span class="muted">No dogs yet.</span>
      {/if}
    </p>
    {#if !app.withholds(person)}<div class="row wrap">
        <button onclick={() => newDog({ masterId: person.id, role: person.handles[0] ?? 'none', schooling })}>
          Roll a dog for {person.name}
        </button>
        <Select label="Schooling" bare bind:value={schooling} options={schoolingOptions} />
      </div>{/if}
  </Section>
  <PersonFate {person} />
</div>

<GmOnly>
  <TextField label="Private notes" rows={2} value={person.notes} onsave={(notes) => edit({ notes })} />
</GmOnly>

<style>
  .name {
    min-width: 10rem;
    font-size: var(--text-title);
  }

  .figures {
    gap: var(--gap-2) var(--gap-3);
    padding-block: var(--gap-2) var(--gap-3);
    border-block: 1px solid var(--ink);
  }

  .figures :global(input) {
    width: 4.25rem;
    font-size: var(--text-large);
    font-weight: 600;
    text-align: center;
  }

  .halves {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, max(20rem, 40%)), 1fr));
    gap: var(--gap-4) var(--gap-5);
  }
</style>
