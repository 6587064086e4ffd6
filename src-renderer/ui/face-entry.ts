type InputEvent<Kind> = Kind & { currentTarget: HTMLInputElement };

/** Handlers for a box that takes a die's face. It gives the face as soon as no further digit could change it. */
export function faceEntry(sides: () => number, give: (face: number) => unknown) {
  function send(input: HTMLInputElement, face: number) {
    input.value = '';
    give(face);
  }
  return {
    oninput({ currentTarget: input }: InputEvent<Event>) {
      input.value = input.value.replace(/\D/g, '');
      if (!input.value) return;
      const face = Number(input.value);
      // A d10 shows its ten as 0, so each of its faces is one key.
      if (sides() === 10) send(input, face || 10);
      else if (face * 10 > sides() || input.value.length >= String(sides()).length) send(input, face);
    },
    onkeydown(event: InputEvent<KeyboardEvent>) {
      if (event.key !== 'Enter') return;
      event.preventDefault();
      if (event.currentTarget.value) send(event.currentTarget, Number(event.currentTarget.value));
    },
  };
}
