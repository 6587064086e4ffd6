<script lang="ts">
  interface Props {
    label: string;
    placeholder?: string;
    button?: string;
    list?: string;
    /** The box is emptied if this gives a result. */
    onadd(text: string): Promise<unknown>;
  }

  let { label, placeholder = label, button = 'Add', list, onadd }: Props = $props();
  let text = $state('');

  async function onsubmit(event: Event) {
    event.preventDefault();
    const typed = text;
    if (!typed.trim()) return;
    text = '';
    if (!(await onadd(typed.trim()))) text ||= typed;
  }
</script>

<form class="row" {onsubmit}>
  <input class="grow" aria-label={label} {placeholder} {list} autocomplete="off" bind:value={text} />
  <button>{button}</button>
</form>
