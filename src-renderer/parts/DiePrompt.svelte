<script lang="ts">
  import { isRealDie } from '@houndmaster/rules/dice/notation';
  import { queue } from '@houndmaster/rules/queue';
  import { faceRange } from '@houndmaster/rules/words';
  import { answerDie, cancelRoll } from '../app/backend.svelte';
  import { modal } from '../app/modal.svelte';
  import { app } from '../app/state.svelte';
  import Die from '../ui/Die.svelte';
  import { faceEntry, faceHint } from '../ui/face-entry';
  import FacePad from '../ui/FacePad.svelte';
  import { catchStrayClicks } from '../ui/stray-click';

  /** Tells one waiting die from another, although each update brings new objects. */
  function waitingDie() {
    const { pending } = app.history;
    return pending ? JSON.stringify([pending.question, pending.rolls.length]) : undefined;
  }

  /** A die that was waiting before this dialog opened is not the dialog's, and waits behind it. */
  let behind = $state(modal.current && waitingDie());
  $effect.pre(() => {
    if (behind && behind !== waitingDie()) behind = undefined;
  });

  const pending = $derived(behind ? undefined : app.history.pending);
  const lastLine = $derived(pending?.entries.at(-1));
  let input = $state<HTMLInputElement>();

  const inTurn = queue();
  /** Clicks may come faster than dice are stored. Any that outlast the roll are dropped. */
  const answer: typeof answerDie = (face) =>
    inTurn(() => (app.history.pending ? answerDie(face) : undefined));
  const entry = faceEntry(() => pending?.question.sides, answer);

  function click(face: number | 'app' | 'rest') {
    if (input) input.value = '';
    input?.focus();
    void answer(face);
  }

  function takeFocus(input: HTMLElement) {
    const before = document.activeElement as HTMLElement | null;
    input.focus();
    return () => before?.focus();
  }

  function onkeydown(event: KeyboardEvent) {
    if (!pending || event.defaultPrevented || event.ctrlKey || event.metaKey) return;
    const inAnotherField = event.target !== input && (event.target as Element).matches('input, textarea');
    if (inAnotherField || document.querySelector(':popover-open:not([role=tooltip])')) return;
    // A held key would answer die after die, and a held Escape would go on from a menu to the roll.
    if (event.repeat && (event.key.length === 1 || event.key === 'Escape')) return event.preventDefault();
    // The digit lands in the box wherever the focus has wandered.
    if (/^\d$/.test(event.key)) return input?.focus();
    const act = { a: () => answer('app'), A: () => answer('rest'), Escape: cancelRoll }[event.key];
    if (!act) return;
    event.preventDefault();
    void act();
  }
</script>

<svelte:window onkeydowncapture={onkeydown} />

{#if pending}
  {const { sides, why, good } = $derived(pending.question)}
  {const question = $derived(`${isRealDie(sides) ? `Roll a d${sides}` : `Pick one of ${sides}`}: ${why}`)}
  <section aria-label="Table dice" {@attach catchStrayClicks}>
    <div class="prompt">
      <div class="question">
        <label class="serif" for="die-face" aria-live="polite" title={question}>{question}</label>
        <div class="so-far row small">
          {#if good}<b>succeeds on {faceRange(good)}</b>{/if}
          <span class="rolls">
            {#each pending.rolls.slice(-6).reverse() as roll, index (index)}<Die {roll} />{/each}
          </span>
          {#if lastLine}<span class="last clip muted">{lastLine.text}</span>{/if}
        </div>
      </div>
      <div class="row">
        <input
          bind:this={input}
          id="die-face"
          inputmode="numeric"
          autocomplete="off"
          placeholder={faceHint(sides)}
          {...entry}
          {@attach takeFocus}
        />
        <FacePad die={pending.question} give={click} />
      </div>
      <div class="others">
        <button type="button" data-repeats onclick={() => click('app')}>App rolls it <kbd>A</kbd></button>
        <button type="button" onclick={() => click('rest')}>App rolls the rest <kbd>Shift+A</kbd></button>
        <button type="button" onclick={cancelRoll}>Cancel <kbd>Esc</kbd></button>
      </div>
    </div>
  </section>
{/if}

<style>
  /* No size here depends on the words, so nothing moves under the pointer between dice. */
  section {
    flex: none;
    container: prompt / inline-size;
    padding: var(--gap-2) var(--gap-4);
    border-top: 2px solid var(--accent);
    background: var(--accent-wash);
  }

  .prompt {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--gap-1) var(--gap-4);
  }

  .question {
    display: flex;
    flex: 1 1 100%;
    flex-direction: column;
    justify-content: center;
    min-width: 0;
    height: 4.125rem;
  }

  label {
    display: -webkit-box;
    flex: none;
    overflow: hidden;
    font-size: var(--text-large);
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }

  .so-far {
    flex: none;
    height: 1.25rem;
    overflow: hidden;
    white-space: nowrap;
  }

  /* The latest die is last, and the earliest wrap out of sight where there is no room. */
  .rolls {
    display: flex;
    flex-flow: row-reverse wrap;
    justify-content: flex-end;
    gap: 1rem var(--gap-2);
    min-width: 0;
    height: 1.25rem;
    overflow: hidden;
  }

  .rolls:empty {
    display: none;
  }

  .last {
    flex: 1 1 0;
  }

  input {
    flex: none;
    width: 3.75rem;
    height: 3.6875rem;
    padding: 0;
    border-radius: 0.375rem;
    font-size: var(--text-large);
    text-align: center;
  }

  .others {
    display: flex;
    flex-wrap: wrap;
    gap: 0.1875rem;
    margin-top: var(--gap-1);
  }

  .others button {
    min-height: 1.75rem;
  }

  @container prompt (width >= 37.75rem) {
    .question {
      height: 2.75rem;
    }

    label {
      -webkit-line-clamp: 1;
      line-clamp: 1;
    }

    .others {
      display: grid;
      grid-template-areas: 'one cancel' 'rest rest';
      margin: 0 0 0 auto;
    }

    .others :nth-child(2) {
      grid-area: rest;
    }
  }

  @container prompt (width >= 64rem) {
    .question {
      flex-basis: 0;
      height: 4.125rem;
    }

    label {
      -webkit-line-clamp: 2;
      line-clamp: 2;
    }
  }
</style>
