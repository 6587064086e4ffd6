<!-- An amount of damage or healing: typed, or with the box empty clicked on a pad. -->
<script lang="ts">
  import { placeBeside } from '../ui/place';
  import { catchStrayClicks } from '../ui/stray-click';
  import FacePad from '../ui/FacePad.svelte';

  interface Props {
    id?: string;
    label: string;
    button: string;
    key?: string;
    /** The box is emptied if this gives a result. */
    apply(amount: number, withShift: boolean): Promise<unknown>;
  }

  const PAD = { sides: 20 };

  let { id, label, button: words, key, apply }: Props = $props();
  let box: HTMLInputElement;
  let button: HTMLButtonElement;
  let open = $state(false);

  async function applyTyped(withShift = false) {
    const [typed, field] = [box.value, box];
    field.value = '';
    if (typed && !(await apply(Number(typed), withShift))) field.value ||= typed;
  }

  /** The focus leaves the box afterwards, so that the keys work again. */
  function onkeydown({ key, shiftKey }: KeyboardEvent) {
    if (key !== 'Enter' && key !== 'Escape') return;
    if (key === 'Enter') void applyTyped(shiftKey);
    else box.value = '';
    const lists = [...document.querySelectorAll<HTMLElement>('[role=listbox]')];
    (lists.find((list) => list.hasAttribute('aria-activedescendant')) ?? lists[0])?.focus();
  }

  function show(pad: HTMLElement) {
    pad.showPopover();
    placeBeside(pad, button);
  }

  function give(amount: number) {
    open = false;
    void apply(amount, false);
  }
</script>

<span class="row amount">
  <input bind:this={box} {id} type="number" min="1" aria-label={label} {onkeydown} />
  <button
    bind:this={button}
    class="small"
    aria-expanded={open}
    onclick={() => (box.value ? applyTyped() : (open = !open))}
    onblur={() => (open = false)}
    onkeydown={({ key }) => key === 'Escape' && (open = false)}
  >
    {words}
    {#if key}<kbd>{key}</kbd>{/if}
  </button>
  {#if open}<div popover="manual" {@attach show} {@attach catchStrayClicks}>
      <FacePad die={PAD} {give} />
    </div>{/if}
</span>

<style>
  .amount {
    gap: 0;
  }

  input[type='number'] {
    width: 2.75rem;
    min-height: 1.5rem;
    padding: 0;
    border-right: 0;
    border-radius: var(--radius) 0 0 var(--radius);
  }

  button {
    border-radius: 0 var(--radius) var(--radius) 0;
  }

  [popover] {
    padding: var(--gap-2);
  }
</style>
