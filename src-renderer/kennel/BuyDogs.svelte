<script lang="ts">
  import { dogsHandled, purchaseBill } from '@houndmaster/rules/kennel/bill';
  import type { Id } from '@houndmaster/rules/model/fields';
  import { handlerTitle, type DogType, type Role, type Schooling } from '@houndmaster/rules/model/vocabulary';
  import { count, figure } from '@houndmaster/rules/words';
  import { run } from '../app/backend.svelte';
  import { modal } from '../app/modal.svelte';
  import { navigation } from '../app/navigation.svelte';
  import { notices } from '../app/notices.svelte';
  import { app, campaign } from '../app/state.svelte';
  import Dialog from '../parts/Dialog.svelte';
  import { byName } from '../parts/dog-listing';
  import { roleOptions, schoolingOptions, typeOptions } from '../parts/options';
  import PersonSelect from '../parts/PersonSelect.svelte';
  import { idsAmong } from '../parts/rows';
  import Check from '../ui/Check.svelte';
  import NumberInput from '../ui/NumberInput.svelte';
  import Select from '../ui/Select.svelte';
  import TextInput from '../ui/TextInput.svelte';
  import BreedSelect from './BreedSelect.svelte';
  import HandlerSelect from './HandlerSelect.svelte';

  let amount = $state<number | null>(6);
  let role = $state<Role>('war');
  let type = $state<DogType>('mongrel');
  let breed = $state('');
  let schooling = $state<Schooling>('green');
  let shipping = $state<number | null>(0);
  let stem = $state('');
  let buyerId = $state<Id | null>(null);
  let handlerId = $state<Id | null>(null);
  let hire = $state(false);

  const purchase = $derived({ count: amount ?? 0, role, type, schooling, shipping: shipping ?? 0 });
  /** A schooled dog's price follows its Intelligence, which is yet to be rolled. */
  const about = $derived(schooling === 'green' ? '' : 'about ');
  const hiring = $derived(hire && role !== 'none');
  const handler = $derived(hiring || role === 'none' ? undefined : campaign.people.get(handlerId ?? 0));
  const handled = $derived(handler ? dogsHandled(campaign, handler.id, role) : 0);
  const bill = $derived(purchaseBill(purchase, campaign.ruleset, handler, handled));

  // The dogs are chosen as they arrive, so the kennel is drawn once. The list follows the last, so that is the first by name.
  $effect(() =>
    app.onJournalPage(({ entries }) => {
      const dogs = entries.flatMap(({ dogId }) => campaign.dogs.get(dogId ?? 0) ?? []);
      if (!entries.some(({ rule }) => rule === 'price')) return;
      modal.close();
      navigation.showDogs(idsAmong(dogs.sort(byName).reverse()));
    }),
  );

  async function onsubmit() {
    const bought = await run('dog.buy', {
      ...purchase,
      breed: breed || undefined,
      stem,
      buyerId,
      handler: hiring ? 'hire' : handler?.id,
    });
    if (!bought) return false;
    notices.tell(`${count(bought.ids.length, 'dog')} bought for ${figure(bought.gold)} gp.`);
    return true;
  }
</script>

<Dialog title="Buy dogs" submit="Buy for {about}{figure(bill.gold)} gp" {onsubmit} width={42}>
  <div class="fields">
    <NumberInput
      label="How many"
      min="1"
      required
      bind:value={amount}
      onfocus={({ currentTarget }) => currentTarget.select()}
    />
    <Select label="Role" bind:value={role} options={roleOptions} />
    <Select
      label="Type"
      value={type}
      onsave={(chosen) => ([type, breed] = [chosen, ''])}
      options={typeOptions}
    />
    <BreedSelect {type} blank="Any" bind:value={breed} />
    <Select label="Schooling" bind:value={schooling} options={schoolingOptions} />
    <PersonSelect label="Buyer" bind:value={buyerId} />
    <TextInput label="Call them all" placeholder="Each its own name" bind:value={stem} />
    <NumberInput label="Shipping each, gp" min="0" bind:value={shipping} />
    {#if role !== 'none' && !hire}<HandlerSelect {role} bind:value={handlerId} />{/if}
  </div>
  {#if role !== 'none'}
    <Check
      label="Hire {count(bill.handlers, handlerTitle(role))}"
      hint="as hirelings, each with a team"
      bind:checked={hire}
    />
  {/if}

  <section class="panel" aria-label="The bill" aria-live="polite">
    <dl>
      <div>
        <dt>{figure(purchase.count)} at {about}{figure(bill.each)} gp</dt>
        <dd>{figure(bill.gold)} gp</dd>
      </div>
      {#if role !== 'none'}<div>
          <dt>Ordinary handlers needed</dt>
          <dd>{figure(bill.handlers)}</dd>
        </div>{/if}
      <div>
        <dt>To acclimate, {hiring ? 'all at once' : `for ${handler?.name ?? 'one handler'}`}</dt>
        <dd>{count(hiring ? 1 : bill.months, 'month')}</dd>
      </div>
      <div>
        <dt>{hiring ? 'Feed and wages' : 'Feed'}, each month</dt>
        <dd>{figure(bill.feed + (hiring ? bill.handlers * bill.wagesEach : 0))} gp</dd>
      </div>
    </dl>
  </section>
  {#if role !== 'none' && !hiring && bill.loose > 0}
    <p class="caution">
      {#if handler && handled}{handler.name} already has {count(handled, 'dog')}, so{/if}
      {count(bill.loose, 'dog')} will have no handler{role === 'war'
        ? ', and will attack at random in a fight'
        : ''}.
    </p>
  {/if}
</Dialog>

<style>
  dl {
    display: flex;
    justify-content: space-around;
    gap: var(--gap-4);
    text-align: center;
  }

  dt {
    color: var(--muted);
    font-size: var(--text-small);
  }

  dd {
    font-size: 1.375rem;
    font-weight: 600;
  }
</style>
